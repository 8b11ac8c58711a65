import type { Document } from "../../core/document.js";
import type { Script } from "./scripts.js";

/** The characters that variables may add to one makefile. */
const MOST_EXPANDED = 200_000;

/** Each line of a recipe runs in a shell of its own. */
export function makeScripts(document: Document): Script[] {
  const scripts: Script[] = [];
  let owner = "";
  let isContinued = false;
  const expand = variableExpander(document);
  for (const [index, written] of document.lines.entries()) {
    const line = index + 1;
    const last = scripts.at(-1);
    const isRecipe: boolean = /^\s/.test(written) && owner !== "";
    const text = written.replace(/\$\((\w+)\)/g, (_, name: string) => name.toLowerCase());
    const expanded = expand(written);
    if (isContinued && last) {
      last.text += `\n${text}`;
      last.expanded &&= `${last.expanded}\n${expanded}`;
    } else if (isRecipe) {
      const [prefix = ""] = /^[\s@+-]*/.exec(text) ?? [];
      const muting = prefix.includes("-")
        ? {
            reason: "the `-` before it ignores the result",
            line,
            suggestion: written.replace("-", ""),
          }
        : undefined;
      scripts.push({
        owner,
        text: text.slice(prefix.length),
        expanded: expanded.slice(prefix.length),
        lineAt: () => line,
        muting,
      });
    } else if (/^[^#]/.test(written)) {
      const [, target = "", needs = ""] = /^([\w./-]+) *:(?!=)([^#]*)/.exec(written) ?? [];
      owner = target.startsWith(".") ? "" : target;
      const calls = needs.split(/\s+/).filter((name) => owner !== "" && /^[\w-]+$/.test(name));
      for (const name of calls) scripts.push({ owner, text: `make ${name}`, lineAt: () => line });
    }
    isContinued = isRecipe && written.endsWith("\\");
  }
  return scripts;
}

/** Puts in the values of a makefile's plain variables. Any other gives its name, as `$(MAKE)` does. */
function variableExpander({ lines }: Document): (line: string) => string {
  const values = new Map<string, string>();
  for (const line of lines) {
    const [, name, value = ""] = /^(\w+) *[:?]?=([^#\\]*)$/.exec(line) ?? [];
    if (name !== undefined) values.set(name, value.trim());
  }
  let room = MOST_EXPANDED;
  return (line) =>
    line.replace(/\$\((\w+)\)/g, (_, name: string) => {
      const value = values.get(name);
      room -= value?.length ?? 0;
      return value !== undefined && room > 0 ? value : name.toLowerCase();
    });
}
