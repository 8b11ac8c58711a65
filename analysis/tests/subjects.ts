import { posix } from "node:path";
import type { Document } from "../../core/document.js";
import { isChangeset, isCiFile, isDocumentation, isLockfile } from "../../core/file-kinds.js";
import { matchesAny } from "../../core/glob.js";
import type { FileEdit, RuleContext } from "../../core/rule.js";
import { analyseEdits } from "../read-edits.js";
import { oncePerChange } from "../once-per-change.js";
import { isTestMaterial } from "../roles/names.js";
import { mayHoldTests } from "./read.js";

/** How a file that tests may be about has changed. */
interface SourceEdit {
  path: string;
  isDeleted: boolean;
  /** Lines of code lost, less those gained. */
  shrinkage: number;
  /** Words that it has fewer of, and more of. */
  dropped: Set<string>;
  gained: Set<string>;
  /** Words that no changed source file has any longer. */
  vanished: Set<string>;
}

const isSourceCode = matchesAny([
  "**/*.{js,jsx,cjs,mjs,ts,tsx,cts,mts,vue,svelte,astro,py,go,rs,java,kt,rb,c,cc,cpp,cs,swift,sh,sql}",
  "**/*.{json,yml,yaml,toml,html,css,tcss,tmpl,tpl,j2,prisma,graphql,proto}",
]);

/** A name such as `retryDelay` or `max_retries` means one thing throughout a project. */
const isDistinctive = (word: string) => word.length >= 8 && /[a-z][A-Z]|._./.test(word);

/** What a change does to the code under one test file. */
export class Subject {
  readonly #related: SourceEdit[];

  constructor(
    private readonly edits: SourceEdit[],
    private readonly test: TestMentions,
  ) {
    this.#related = edits.filter(({ path }) => isAbout(test, path));
  }

  /** Tests can reach code without naming its file, so this looks at the whole change. */
  get mayHaveChanged(): boolean {
    return this.edits.length > 0;
  }

  get hasChanged(): boolean {
    return this.#related.length > 0;
  }

  get shrinkage(): number {
    return this.#related.reduce((sum, { shrinkage }) => sum + Math.max(0, shrinkage), 0);
  }

  /** The file that the test file is named after is deleted. */
  get isDeleted(): boolean {
    const stem = stemOf(this.test.path);
    return this.#related.some(({ path, isDeleted }) => isDeleted && stemOf(path) === stem);
  }

  /** Whether any of these names or texts left the code. */
  hasLost(mentions: string[]): boolean {
    return mentions.flatMap(wordsIn).some((word) => {
      const edits = isDistinctive(word) ? this.edits : this.#related;
      return /^\D../.test(word) && edits.some(({ vanished }) => vanished.has(word));
    });
  }

  /** Whether the edits to the code mention any of these. */
  touches(mentions: string[]): boolean {
    return mentions.flatMap(wordsIn).some((word) => {
      const edits = isDistinctive(word) ? this.edits : this.#related;
      return edits.some(({ dropped, gained }) => dropped.has(word) || gained.has(word));
    });
  }
}

/** A test file, and the words of its imports. */
export interface TestMentions {
  path: string;
  modules: Set<string>;
}

export function mentionsOf({ path, lines }: Document): TestMentions {
  const imports = lines.filter((line) => /\b(import|from|require|mock|patch)\b|^\t"/.test(line));
  const names = imports.flatMap((line) => line.match(/[\w-]+/g) ?? []);
  return { path, modules: new Set(names.map(plainName)) };
}

export async function codeUnderTest(test: TestMentions, context: RuleContext): Promise<Subject> {
  return new Subject(await readSourceEdits(context), test);
}

const readSourceEdits = oncePerChange(async (context): Promise<SourceEdit[]> => {
  const others = [mayHoldTests, isTestMaterial, isLockfile, isChangeset, isCiFile, isDocumentation];
  const sources = context.change.files.filter(
    ({ path }) => isSourceCode(path) && !others.some((isOther) => isOther(path)),
  );
  const counted = (await analyseEdits(context, sources, countWords)).filter(
    ({ isSameCode }) => !isSameCode,
  );
  const arrived = new Set(counted.flatMap(({ gained }) => [...gained]));
  return counted.map(({ remaining, ...edit }) => ({
    ...edit,
    // A word that another file gains has only moved.
    vanished: new Set(
      [...edit.dropped].filter((word) => !remaining.has(word) && !arrived.has(word)),
    ),
  }));
});

function countWords({ file, before, after }: FileEdit) {
  const balance = new Map<string, number>();
  const [earlier, now] = [codeLinesOf(before), codeLinesOf(after)];
  const remaining = now.flatMap(wordsIn);
  for (const word of earlier.flatMap(wordsIn)) balance.set(word, (balance.get(word) ?? 0) - 1);
  for (const word of remaining) balance.set(word, (balance.get(word) ?? 0) + 1);
  const wordsWhere = (sign: number) =>
    new Set([...balance].filter(([, more]) => Math.sign(more) === sign).map(([word]) => word));
  return {
    path: file.base?.path ?? file.path,
    isDeleted: !after,
    isSameCode: file.status === "modified" && earlier.join("\n") === now.join("\n"),
    shrinkage: earlier.length - now.length,
    dropped: wordsWhere(-1),
    gained: wordsWhere(1),
    remaining: new Set(remaining),
  };
}

/** Without blank lines and lines of comment, since editing a comment explains no change to a test. */
function codeLinesOf(document: Document | null): string[] {
  return document?.lines.filter((line) => !/^\s*($|\/[/*]|[#*](\s|\/|$))/.test(line)) ?? [];
}

function wordsIn(text: string): string[] {
  return text.match(/[\p{L}\d_$]+/gu) ?? [];
}

function isAbout(test: TestMentions, source: string): boolean {
  const stem = stemOf(source);
  const folder = posix.dirname(source);

  const isPackage = source.endsWith(".go") || ["index", "init"].includes(stem);
  const module = isPackage ? plainName(posix.basename(folder)) : stem;
  const isSamePackage = isPackage && folder === posix.dirname(test.path);
  return isSamePackage || stem === stemOf(test.path) || test.modules.has(module);
}

/** `retry` for retry.ts, retry.unit.test.ts, test_retry.py and retry_test.go. */
function stemOf(path: string): string {
  const [stem = ""] = posix.basename(path).split(".");
  return plainName(stem.replace(/^test_|[_-](test|spec)$/g, ""));
}

function plainName(name: string): string {
  return name.toLowerCase().replace(/[_-]/g, "");
}
