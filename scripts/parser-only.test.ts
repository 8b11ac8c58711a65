import { expect, test } from "@jest/globals";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT, runNode } from "../test/support/run.js";

const SAMPLES: [name: string, text: string][] = [
  [
    "file.jsx",
    "#!/usr/bin/env node\n/** Doc */ const a = <a b='&amp;' {...c}>{/* d */}&nbsp;</a>;",
  ],
  [
    "file.jsx",
    "label: for await (const x of y) continue label; a ??= b?.[1n] ** /(?<a>.)/v; `${a}`",
  ],
  ["file.jsx", "class A { static { this.#b = import.meta.url } #b; get é() {} } with (a) {}"],
  [
    "file.ts",
    "@d export abstract class A<in out T> { constructor(private a?: T) {} accessor b = 1 }",
  ],
  ["file.ts", "declare module 'a' { enum B { c } } namespace A.B {} export type * from 'a';"],
  ["file.ts", "import defer * as a from 'a'; import b = require('b'); await using c = <T>d!;"],
  ["file.ts", "type A<T> = { [K in keyof T as `a${K}`]-?: T extends infer U ? [a?: U] : never };"],
  [
    "file.tsx",
    "import a from 'a' with { type: 'json' }; const b = <T,>(c: T) => <></> satisfies D;",
  ],
  ...[
    "const = ;",
    "a = 0755",
    "'\\u{110000}'",
    "const;",
    "/* a",
    "a b",
    "class A { async constructor() {} }",
    "abstract function a() {}",
    "\0\uFFFD",
  ].map((text): [string, string] => ["file.ts", text]),
];

const PRINT_TREES = `
  import { readFileSync } from "node:fs";
  const { parse } = await import(process.argv[1]);
  for (const [filePath, text] of JSON.parse(readFileSync(process.argv[2], "utf8"))) {
    try {
      const tree = parse(text, { filePath, sourceType: "module", range: true, comment: true });
      console.log(JSON.stringify(tree, (_, value) => (typeof value === "bigint" ? \`\${value}\` : value)));
    } catch (error) {
      console.log("refused", error.name, error.index, error.message);
    }
  }`;

test("the bundled parser gives the trees and the errors that the whole one gives", async () => {
  const folder = join(ROOT, "analysis/config");
  const ownCode = readdirSync(folder)
    .filter((name) => name.endsWith(".ts"))
    .map((name) => ["file.ts", readFileSync(join(folder, name), "utf8")]);
  const scratch = mkdtempSync(join(tmpdir(), "remit-parser-"));
  const samples = join(scratch, "samples.json");
  writeFileSync(samples, JSON.stringify([...SAMPLES, ...ownCode]));
  const chunk = readdirSync(join(ROOT, "dist")).find((name) => name.startsWith("parser-")) ?? "";

  const [whole, bundled] = await Promise.all(
    ["@typescript-eslint/typescript-estree", pathToFileURL(join(ROOT, "dist", chunk)).href].map(
      (parser) => runNode(["--input-type=module", "--eval", PRINT_TREES, parser, samples]),
    ),
  );
  rmSync(scratch, { recursive: true });

  expect(whole.stdout.match(/^\{"type":"Program"/gm)).toHaveLength(8 + ownCode.length);
  expect(whole.stdout.match(/^refused TSError/gm)).toHaveLength(SAMPLES.length - 8);
  expect(bundled).toEqual(whole);
});
