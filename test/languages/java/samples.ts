import type { Sample } from "../../support/review-sample.js";

/** A file of the package `shop`. Each import is a name, such as `java.io.*`. */
export function source(imports: string[], head: string, ...members: string[]): string {
  const lines = imports.map((name) => `import ${name};\n`).join("");
  return `package shop;\n${lines}\n${head} {\n${members.map((each) => `    ${each}\n`).join("")}}\n`;
}

export const pathOf = (name: string) => `src/main/java/shop/${name}.java`;

export const classNamed = (name: string, ...members: string[]) => ({
  [pathOf(name)]: source(IMPORTS, `public class ${name}`, ...members),
});

const IMPORTS = [
  "java.io.*",
  "java.net.*",
  "java.nio.file.*",
  "java.sql.*",
  "java.util.*",
  "java.util.regex.*",
  "org.springframework.web.bind.annotation.*",
];

/** A new handler, which is given the text `name` and the number `id`. */
export function handler(body: string, ...members: string[]): Sample {
  const parameters = "@RequestParam String name, long id, HttpServletResponse response";
  const method = `@GetMapping("/run") public Object run(${parameters}) {\n${body}\nreturn null; }`;
  return { after: classNamed("Orders", method, ...members) };
}

export const written = (...members: string[]): Sample => ({
  after: classNamed("Orders", ...members),
});

export const rewritten = (before: string[], after: string[]): Sample => ({
  before: classNamed("Orders", ...before),
  after: classNamed("Orders", ...after),
});
