import type { Change, ChangedFile } from "../../core/change.js";
import type { Document } from "../../core/document.js";
import { findIfReadable } from "../../core/introduced.js";
import type { ChangeReader } from "../../core/rule.js";
import { languageOfPath } from "../languages/index.js";
import { readIfReadable } from "../code/moves.js";
import { isNamedAs } from "./names.js";

const HEADER_CHARACTERS = 600;
const GENERATED_HEADER = /@generated|\b(?:auto-?|code |automatically )generated\b|DO NOT EDIT/i;

/** One test shows that a folder is for tests, so there is no need to parse them all. */
const MOST_FILES_TRIED = 5;
/** In all. Further files are not parsed, and so count as ordinary code. */
const MOST_PARSED_CHARACTERS = 4 * 1024 * 1024;

export function hasGeneratedHeader(document: Document | null): boolean {
  return GENERATED_HEADER.test(document?.text.slice(0, HEADER_CHARACTERS) ?? "");
}

/** What the text of changed files shows of their roles. A file that cannot be read shows nothing. */
export class Contents {
  readonly #declaresTests = new Map<ChangedFile, Promise<boolean>>();
  #parsedCharacters = 0;

  constructor(
    private readonly change: Change,
    private readonly reader: ChangeReader,
  ) {}

  async keepsGeneratedHeader(file: ChangedFile): Promise<boolean> {
    if (!file.base || languageOfPath(file.path) === null) return false;
    const { before, after } = await readIfReadable(this.reader, file);
    return hasGeneratedHeader(before) && hasGeneratedHeader(after);
  }

  /** Whether Remit can read the tests of its language. */
  canShowTests({ path, head }: ChangedFile): boolean {
    return head !== null && languageOfPath(path) !== null;
  }

  declaresTests(file: ChangedFile): Promise<boolean> {
    const answer = this.#declaresTests.get(file) ?? this.#findTests(file);
    this.#declaresTests.set(file, answer);
    return answer;
  }

  /** Whether the change adds or edits a test in or under a folder. */
  async hasTestsUnder(folder: string): Promise<boolean> {
    const candidates = this.change.files.filter(
      (file) =>
        file.path.startsWith(folder) && isNamedAs(file.path, "test") && this.canShowTests(file),
    );
    // Files named as tests come before the helpers beside them.
    const isNamedAsTest = ({ path }: ChangedFile) => Number(/(?:test|spec)[^/]*$/i.test(path));
    candidates.sort((first, second) => isNamedAsTest(second) - isNamedAsTest(first));
    for (const file of candidates.slice(0, MOST_FILES_TRIED)) {
      if (await this.declaresTests(file)) return true;
    }
    return false;
  }

  async #findTests(file: ChangedFile): Promise<boolean> {
    if (!this.canShowTests(file)) return false;
    const { readTests } = await import("../tests/read.js");
    const { after } = await readIfReadable(this.reader, file);
    this.#parsedCharacters += after?.text.length ?? 0;
    if (this.#parsedCharacters > MOST_PARSED_CHARACTERS) return false;
    return (await findIfReadable(after, readTests)).some(({ kind }) => kind === "test");
  }
}
