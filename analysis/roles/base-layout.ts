import type { Change } from "../../core/change.js";
import type { RoleMark } from "../../core/file-roles.js";
import type { ChangeReader } from "../../core/rule.js";
import { roleMarksOf } from "./names.js";

/** The folders and the habits of naming that the repository had before the change. */
export class BaseLayout {
  #paths: Promise<string[]> | undefined;
  readonly #answers = new Map<string, Promise<boolean>>();

  constructor(
    private readonly change: Change,
    private readonly reader: ChangeReader,
  ) {}

  /** Whether the base has this very folder, or another file that is named in this way. */
  has(mark: RoleMark, path: string): Promise<boolean> {
    // Tests are named alike all over a project, while a generator writes to one folder.
    const nearby = mark.role === "generated" ? path.slice(0, path.lastIndexOf("/") + 1) : "";
    const key = mark.folder ?? `${nearby}\0${mark.text}`;
    const answer = this.#answers.get(key) ?? this.#search(mark, nearby);
    this.#answers.set(key, answer);
    return answer;
  }

  async #search({ folder, text }: RoleMark, nearby: string): Promise<boolean> {
    const paths = await (this.#paths ??= this.#listPaths());
    if (folder !== null) return paths.some((path) => path.startsWith(folder));
    const isNamedSo = (path: string) =>
      path.toLowerCase().includes(text) &&
      roleMarksOf(path).some((mark) => mark.folder === null && mark.text === text);
    return paths.some((path) => path.startsWith(nearby) && isNamedSo(path));
  }

  /** Worked out from the head's tree, which every review lists anyway. */
  async #listPaths(): Promise<string[]> {
    const { files } = this.change;
    const changed = new Set(files.map(({ path }) => path));
    const { entries } = await this.reader.listTree("head");
    const unchanged = entries.map(({ path }) => path).filter((path) => !changed.has(path));
    return [...unchanged, ...files.flatMap(({ base }) => base?.path ?? [])];
  }
}
