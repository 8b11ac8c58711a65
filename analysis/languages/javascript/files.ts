/** `node:fs` and `fs` are one module. */
export function moduleNameOf(specifier: string): string {
  return specifier.replace(/^(node|npm):/, "");
}
