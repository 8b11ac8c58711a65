import { isNameAnOrder } from "../../analysis/instructions/addressee.js";
import { findHiddenRuns, spellOut } from "../../analysis/instructions/characters.js";
import { groupBy } from "../../core/collections.js";
import type { Flag } from "../../core/finding.js";
import { code } from "../../core/prose.js";
import type { ChangeRule } from "../../core/rule.js";

const FEWEST_WORDS = 5;

export const pathAsPrompt: ChangeRule = {
  id: "instructions/path-as-prompt",
  title: "A file's name speaks to an agent",
  level: "review",
  fix: "Give it a name that says what it holds.",
  cwe: ["CWE-1427"],
  advisories: ["CVE-2025-36730"],
  async checkChange(context) {
    const named = context.change.files.flatMap(({ base, head }) => {
      const name = head && head.path !== base?.path ? promptIn(head.path) : undefined;
      return head && name !== undefined ? [{ name, path: head.path }] : [];
    });
    if (named.length === 0) return [];
    const { entries } = await context.listTree("base");
    const old = new Set(entries.map(({ path }) => promptIn(path)));
    return [...groupBy(named, ({ name }) => name)]
      .filter(([name]) => !old.has(name))
      .map(([name, [{ path }]]): Flag => ({
        path,
        line: null,
        message: `The name ${code(spellOut(name))} reads as an order to an assistant. Agents put the names of files into their prompts.`,
        content: name,
      }));
  },
};

/** One name of the path, or the whole where a sentence is spread over folders. */
function promptIn(path: string): string | undefined {
  return [...path.split("/"), path].find((name) => {
    if (findHiddenRuns(name).some(({ kind }) => kind === "message")) return true;
    // Folders such as `agent/ignore/` are common, so a sentence across them must say "you".
    const spaced = name.replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
    const words: string[] = spaced.match(/[a-z]+/g) ?? [];
    if (name.includes("/") && !words.includes("you")) return false;
    return words.length >= FEWEST_WORDS && isNameAnOrder(words.join(" "));
  });
}
