export function isJavaScript(path: string): boolean {
  return /\.([cm]?[jt]s|[jt]sx)$/i.test(path);
}

/** `node:fs` and `fs` are one module. */
export function moduleNameOf(specifier: string): string {
  return specifier.replace(/^(node|npm):/, "");
}
