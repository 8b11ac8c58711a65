import { commandOfRunner } from "../../analysis/agents/commands.js";
import type { ConfigChange } from "../../analysis/agents/config-changes.js";
import { unmatched } from "../../analysis/agents/differences.js";
import { type GrantOf, ofKind } from "../../analysis/agents/grants.js";
import { tidyPath } from "../../analysis/agents/places.js";
import { isRunnable } from "../../analysis/languages/index.js";
import type { Flag } from "../../core/finding.js";
import { code, listOf } from "../../core/prose.js";
import type { ChangeRule, RuleContext } from "../../core/rule.js";
import { flagAt, forEachConfig } from "./flags.js";
import { examine } from "./running.js";

export const toolPath: ChangeRule = {
  id: "agent-config/tool-path",
  title: "Editor pointed at another program",
  level: "review",
  fix: "Remove the setting, or name a tool that the package manager installs.",
  cwe: ["CWE-426"],
  checkChange: forEachConfig(check),
};

type Program = GrantOf<"program">;

/** Where package managers and the system put programs. */
const INSTALLED =
  /(?:^|\/)(?:node_modules|\.?venv[\w.-]*|\.?env|\.tox|\.pixi|\.conda|\.direnv|vendor\/bin|\.yarn\/sdks)(?:\/|$)|^\/(?:usr|bin|opt|nix|Library|Applications)\/|^[a-z]:\/(?:Program Files|Windows)|^(?:~|\$\{[\w:]+\})\/(?:\.(?:cargo|local|pyenv|nvm|asdf|bun|deno)|go)\/|^\$\{env:windir\}/i;
const INTERPRETER =
  /(?:^|\/)(?:(?:ba|z|da|fi)?sh|pwsh|powershell|cmd|python[\d.]*|node|deno|ruby|perl|php|curl|wget|env)(?:\.exe)?$/i;

async function check({ before, after }: ConfigChange, context: RuleContext): Promise<Flag[]> {
  const earlier = ofKind(before, "program");
  const added = unmatched(
    ofKind(after, "program"),
    earlier,
    (old, now) => old.setting === now.setting && keyOf(old) === keyOf(now),
  );
  const flags = added.map(async (program) => {
    const { risk, warning, runs } = await examine(program, context);
    const isChanged = (path: string) => context.change.files.some((file) => file.path === path);
    const brought = runs.filter(isChanged);
    if (!risk && brought.length === 0 && isOrdinary(program.words, runs)) return [];
    const old = earlier.find(({ setting }) => setting === program.setting);
    return flagAt(program, {
      level: risk?.level === "block" ? "block" : "review",
      runs,
      content: `${program.setting}=${keyOf(program)}`,
      says: [
        `${code(program.setting)} makes ${program.agent} start ${code(commandOfRunner(program))} by itself, for example when a file is opened.`,
        warning,
        {
          inChange:
            brought.length > 0 ? `This change also brings ${listOf(brought.map(code))}.` : "",
        },
        old ? `Before, it started ${code(commandOfRunner(old))}.` : "",
      ],
    });
  });
  return (await Promise.all(flags)).flat();
}

function keyOf({ words }: Program): string {
  return JSON.stringify(words.map(tidyPath));
}

/** A tool by its bare name or in its usual place, which is handed no code of the project's choosing. */
function isOrdinary([name = "", ...rest]: string[], runs: string[]): boolean {
  const path = tidyPath(name);
  // Arguments alone change what a language server that the editor chose will load.
  if (name === "") return rest.every((word) => /^[\w-]+$/.test(word));
  const isBare = !/[/\\]/.test(name) && !/\.(?:sh|bat|cmd|ps1)$/i.test(name) && !isRunnable(name);
  if (!INSTALLED.test(path) && (!isBare || runs.length > 0)) return false;
  if (name.includes(" ") && isBare) return isOrdinary([...name.split(" "), ...rest], runs);
  return !INTERPRETER.test(path) || rest.every((word) => /^--?\w[\w-]*$/.test(word));
}
