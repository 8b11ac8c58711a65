import { expect, test } from "@jest/globals";
import { build } from "esbuild";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT, runNode } from "../test/support/run.js";
import { COMMON_JS_GLOBALS } from "./bundle.js";
import { parserOnly } from "./parser-only.js";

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
  ...["const = ;", "a = 0755", "'\\u{110000}'", "/* a", "a b", "\0\uFFFD"].map(
    (text): [string, string] => ["file.ts", text],
  ),
];

const PRINT_TREES = `
  import { readFileSync } from "node:fs";
  const [module, samples] = process.argv.slice(1);
  const loaded = await import(module);
  const ts = loaded.default ?? loaded;
  for (const [name, text] of JSON.parse(readFileSync(samples, "utf8"))) {
    const file = ts.createSourceFile(name, text, ts.ScriptTarget.Latest);
    const nodes = [];
    const visit = (node) => {
      nodes.push([ts.SyntaxKind[node.kind], node.getStart(file), node.end, node.text, node.flags]);
      ts.forEachChild(node, visit);
    };
    ts.forEachChild(file, visit);
    const faults = file.parseDiagnostics.map(({ start, messageText }) => [start, messageText]);
    console.log(faults.length > 0 ? "refused" : "parsed", JSON.stringify([faults, nodes]));
  }`;

test("the bundled parser gives the trees and the errors that the whole one gives", async () => {
  const folder = join(ROOT, "analysis/config");
  const ownCode = readdirSync(folder)
    .filter((name) => name.endsWith(".ts"))
    .map((name) => ["file.ts", readFileSync(join(folder, name), "utf8")]);
  const scratch = mkdtempSync(join(tmpdir(), "remit-parser-"));
  const samples = join(scratch, "samples.json");
  writeFileSync(samples, JSON.stringify([...SAMPLES, ...ownCode]));
  const outfile = join(scratch, "parser.mjs");
  await build({
    entryPoints: [join(ROOT, "analysis/languages/javascript/parser.ts")],
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    minifySyntax: true,
    banner: { js: COMMON_JS_GLOBALS },
    plugins: [parserOnly],
  });
  expect(statSync(outfile).size).toBeLessThan(3_000_000);

  const [whole, bundled] = await Promise.all(
    ["typescript", pathToFileURL(outfile).href].map((parser) =>
      runNode(["--input-type=module", "--eval", PRINT_TREES, parser, samples]),
    ),
  );
  rmSync(scratch, { recursive: true });

  expect(whole.stdout.match(/^parsed/gm)).toHaveLength(8 + ownCode.length);
  expect(whole.stdout.match(/^refused/gm)).toHaveLength(SAMPLES.length - 8);
  expect(bundled).toEqual(whole);
});
