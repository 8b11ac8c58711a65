// A project of any size, and a change to it that gives every family of rules some work.
import type { Files } from "../../test/stand-in/index.js";

const FUNCTIONS_PER_FILE = 12;

export const TITLE = "Add a discount to each order total";
export const AGENT = { name: "Copilot", email: "198982749+Copilot@users.noreply.github.com" };

/** The findings that the change must get for each ten files, or the timing would mean little. */
export const PLANTED = ["code/command-injection", "integrity/test-skipped"];

export function projectOf(fileCount: number): { before: Files; edits: Files } {
  const groups = Array.from({ length: fileCount / 10 }, (_, group) => tenFiles(group)).flat();
  return {
    before: Object.fromEntries(groups.map(({ path, before }) => [path, before])),
    edits: Object.fromEntries(groups.map(({ path, after }) => [path, after])),
  };
}

/** A further edit to one file of the change, which adds a finding. */
export function laterEdit(): Files {
  const routes = tenFiles(0).filter(({ path }) => path.endsWith("/routes.js"));
  const another = route(0).replaceAll("order", "invoice").replace("discount", "invoice");
  return Object.fromEntries(routes.map(({ path, after }) => [path, `${after}\n${another}`]));
}

/** Files that a change leaves alone. */
export function bystanders(count: number): Files {
  const paths = Array.from(
    { length: count },
    (_, index) => `packages/part${index % 500}/src/module${index}.ts`,
  );
  return Object.fromEntries(paths.map((path) => [path, "export {};\n"]));
}

function tenFiles(group: number) {
  const folder = `src/orders${group}`;
  const repeated = (write: (name: string) => string, stem = "total") =>
    Array.from({ length: FUNCTIONS_PER_FILE }, (_, index) =>
      write(`${stem}${group}x${index}`),
    ).join("\n");
  const extended = (name: string, before: string, addition: string) => ({
    path: `${folder}/${name}`,
    before,
    after: `${before}\n${addition}`,
  });
  const tests = `import * as cart from "./cart.js";\n\n${repeated(testCase, "cart")}`;
  return [
    ...["cart", "invoice", "refund", "basket", "quote"].map((name) =>
      extended(`${name}.ts`, repeated(typeScript, name), typeScript(`${name}Discount${group}`)),
    ),
    extended("routes.js", `import { exec } from "node:child_process";\n`, route(group)),
    { path: `${folder}/cart.test.ts`, before: tests, after: tests.replace("test(", "test.skip(") },
    extended("report.py", repeated(python), python(`discount${group}`)),
    extended("export.sh", `#!/bin/sh\n${repeated(shell)}`, shell(`discount${group}`)),
    extended("README.md", repeated(prose), prose(`discount${group}`)),
  ];
}

const typeScript = (name: string) => `export function ${name}(prices: number[], rate = 1): number {
  const kept = prices.filter((price) => price > 0);
  if (kept.length === 0) throw new Error("${name} needs a price.");
  return kept.reduce((sum, price) => sum + price * rate, 0);
}
`;

const testCase = (name: string) => `test("${name} adds prices", () => {
  expect(cart.${name}([1, 2])).toBe(3);
});
`;

const route = (group: number) => `app.get("/discount/${group}", (req, res) => {
  exec("print-order${group} " + req.query.order, (error, output) => res.json({ output }));
});
`;

const python = (name: string) => `def ${name}(prices, rate=1):
    kept = [price for price in prices if price > 0]
    return sum(price * rate for price in kept)
`;

const shell = (name: string) => `grep "${name}" orders.csv | sort > "out/${name}.csv"`;

const prose = (name: string) => `## ${name}\n\n\`${name}\` adds up the prices of an order.\n`;
