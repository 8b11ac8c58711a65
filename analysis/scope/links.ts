import { posix } from "node:path";
import { namesOf } from "../../core/change.js";
import { isDocumentation } from "../../core/file-kinds.js";
import { code } from "../../core/prose.js";
import type { Edit } from "./edit.js";
import { isCompound, keyOf, namesIn, wordsIn } from "./words.js";

const MOST_STEPS = 3_000_000;

/** Names that languages and test frameworks supply, which any two edits may both use. */
const BUILT_IN =
  /^(?:to[A-Z]|assert|mock|(?:before|after)(?:Each|All)$|use(?:State|Effect|Memo|Callback|Ref)$|(?:set|clear)(?:Timeout|Interval)$|(?:starts|ends)With$|(?:deep|strict|deepStrict)Equal$|forEach$|isArray$|className$|onClick$|NoError$|(?:error|bigint|context|result|data|name|props|options|node_modules)$|(?:Value|Type|Runtime)Error$|__\w+__$)/;

/** Files that take their meaning from their folder. */
const FOLDER_NAMED = /^(?:index|__init__|mod|main|page|route|action|readme)$/i;

export interface Link {
  to: Edit;
  /** How the two are tied, as words that can follow "connected to X". */
  how: string;
  /** A name that the change made, or a mention of the file: enough to explain a sensitive file. */
  isStrong: boolean;
}

type Index = Map<string, Set<Edit>>;

/** Ties between edits that show without a parser. Links run both ways. */
export class Links {
  readonly #byName: Index = new Map();
  readonly #byFileName: Index = new Map();
  #steps = 0;

  /** Links lead only to edits that are still open. One that is settled must stay so. */
  constructor(
    edits: readonly Edit[],
    private readonly isOpen: (edit: Edit) => boolean,
  ) {
    for (const edit of edits) {
      for (const key of [...edit.names().keys(), ...edit.symbols().keys()])
        addTo(this.#byName, key, edit);
      for (const key of fileKeysOf(edit)) addTo(this.#byFileName, key, edit);
    }
  }

  *from(edit: Edit): Generator<Link> {
    for (const [key, name] of [...edit.symbols(), ...edit.names()]) {
      for (const other of isTelling(name) ? this.openIn(this.#byName, key) : []) {
        const link = linkByName(key, name, edit, other);
        if (link) yield link;
      }
      for (const other of this.openIn(this.#byFileName, key)) {
        if (mentions(edit, other)) yield { to: other, how: "by a mention there", isStrong: true };
      }
    }
    for (const key of fileKeysOf(edit)) {
      for (const other of this.openIn(this.#byName, key)) {
        if (mentions(other, edit)) yield { to: other, how: "by mentioning it", isStrong: true };
      }
    }
  }

  private *openIn(index: Index, key: string): Generator<Edit> {
    const edits = index.get(key);
    for (const edit of edits ?? []) {
      if (this.#steps++ > MOST_STEPS) throw new Error("The change has too many ties to follow.");
      if (this.isOpen(edit)) yield edit;
      else edits?.delete(edit);
    }
  }
}

/** The name by which other files import or mention a file: `retry` for mail/retry/index.ts. */
export function moduleNameOf(path: string): string {
  const [stem = ""] = posix.basename(path).replace(/^\./, "").split(".");
  return FOLDER_NAMED.test(stem) ? posix.basename(posix.dirname(path)) : stem;
}

function fileKeysOf({ file }: Edit): string[] {
  return namesOf(file).flatMap((path) => namesIn(moduleNameOf(path)).slice(-1).map(keyOf));
}

/** A plain word is a mention only as part of a path: `./retry`, `retry.js`, `mail.retry import`. */
export function mentions(edit: Edit, other: Edit): boolean {
  return namesOf(other.file).some((path) => {
    const name = moduleNameOf(path);
    const forms = [`/${name}`, `${name}${posix.extname(path)}`, `.${name} import`];
    const telling = isCompound(name) ? [name] : forms;
    return name.length > 1 && telling.some((form) => edit.changedText().includes(form));
  });
}

function isTelling(name: string): boolean {
  return !BUILT_IN.test(name) && (isCompound(name) || (name.length > 3 && wordsIn(name).size > 0));
}

function linkByName(key: string, name: string, edit: Edit, other: Edit): Link | null {
  const both = [edit, other];
  const novel = both.filter((one) => one.names().has(key) && one.isNovel(key)).length;
  const isDeclared = both.some((one) => one.symbols().has(key));
  const how = `by ${code(name)}`;

  if (isCompound(name)) {
    return isDeclared || novel > 0 ? { to: other, how, isStrong: novel === 2 } : null;
  }
  const isProse = both.some(({ path }) => isDocumentation(path));
  // Every word of a new or deleted file is novel, which shows nothing.
  const areEdited = both.every(({ before, after }) => before && after);
  const isShared = isDeclared || (novel === 2 && areEdited && !isProse);
  return isShared ? { to: other, how, isStrong: false } : null;
}

function addTo(index: Index, key: string, edit: Edit): void {
  index.set(key, (index.get(key) ?? new Set<Edit>()).add(edit));
}
