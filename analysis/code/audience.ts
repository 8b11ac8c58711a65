import type { Document } from "../../core/document.js";
import { isTest } from "../../core/file-kinds.js";
import { matchesAny } from "../../core/glob.js";
import { mayBeCode } from "./languages.js";

const isSample = matchesAny([
  "**/{fixture,fixtures,__fixtures__,test-fixtures,testdata,__snapshots__}/**",
]);
const isBorrowedOrBuilt = matchesAny([
  "**/{vendor,vendored,third_party,node_modules,dist,mocks,bench,benchmark,benchmarks,__tests__,evals}/**",
  "**/*.{min,bundle,pb,gen,generated,stories,bench}.*",
  "**/{test,tests}.{js,ts,py}",
]);

/** Type declarations hold nothing that runs. */
export function isCheckedCode(path: string): boolean {
  return mayBeCode(path) && !/\.d\.[cm]?ts$/i.test(path);
}

/** Tests, fixtures, and code that is built or borrowed. Little in them is reported, and only as `warn`. */
export function ranksLower({ path, text }: Document): boolean {
  return (
    isTest(path) ||
    isSample(path) ||
    isBorrowedOrBuilt(path) ||
    /^\/\/ Code generated .* DO NOT EDIT\.$/m.test(text.slice(0, 1000))
  );
}
