import type { Document } from "../../../core/document.js";
import type { ManifestEntry } from "../model.js";

/** The `require` and `replace` directives of go.mod or go.work, alone or in blocks. */
export function readGoModule(document: Document): ManifestEntry[] {
  const dependencies: ManifestEntry[] = [];
  let block: string | undefined;
  for (const [index, written] of document.lines.entries()) {
    const [text = "", comment = ""] = written.split("//");
    const words = [...(text.match(/[()]|[^\s()"`]+/g) ?? [])];
    if (words.at(-1) === "(") block = words[0];
    else if (words[0] === ")") block = undefined;
    else {
      const directive = block ?? words.shift();
      const [name, range = ""] = words;
      if (!name) continue;
      const common = { name, line: index + 1 };
      if (directive === "replace") dependencies.push({ ...common, ...replacementIn(words) });
      if (directive !== "require") continue;
      const role = comment.trim().startsWith("indirect") ? "indirect" : "runtime";
      dependencies.push({ ...common, range, origin: "registry", address: null, role });
    }
  }
  return dependencies;
}

function replacementIn(
  words: string[],
): Pick<ManifestEntry, "range" | "origin" | "address" | "role"> {
  const [target = "", range = ""] = words.slice(words.indexOf("=>") + 1);
  const common = { range, role: "override" } as const;
  if (target === words[0]) return { ...common, origin: "registry", address: null };
  if (/^[./\\]|^\w:/.test(target)) return { ...common, origin: "local", address: target };
  return { ...common, origin: "git", address: `https://${target}@${range}` };
}
