import type { Redirect, ShellCommand } from "./model.js";

/** A command in one spelling. It is for people to read: unknown parts stay unquoted. */
export function printCommand({ assignments, wrappers, argv, redirects }: ShellCommand): string {
  const written = new Set(assignments.size > 0 ? [...wrappers, ...argv] : []);
  const prefix = [...assignments]
    .map(([name, { text }]) => `${name}=${text}`)
    .filter((assignment) => !written.has(assignment));
  const words = [...prefix, ...wrappers, ...argv].map(quote);
  return [...words, ...redirects.map(printRedirect)].join(" ");
}

export function printPipeline({ pipeline }: ShellCommand): string {
  return pipeline.map(printCommand).join(" | ");
}

function printRedirect({ descriptor, operator, target }: Redirect): string {
  return `${descriptor ?? ""}${operator}${operator.endsWith("&") ? "" : " "}${quote(target)}`;
}

function quote(word: string): string {
  if (word !== "" && !/[\s|&;'"]/.test(word)) return word;
  if (word.startsWith("<(")) return word;
  return word.includes("$") || word.includes("'") ? `"${word}"` : `'${word}'`;
}

/** Shell text that gives exactly these words. */
export function quoteArgv(argv: readonly string[]): string {
  return argv.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");
}
