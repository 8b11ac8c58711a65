import {
  type InstallScript,
  readInstallScripts,
  scriptFormatOf,
} from "../../analysis/ecosystems/install-scripts.js";
import type { RiskKind, ShellCommand } from "../../analysis/shell/model.js";
import { printCommand } from "../../analysis/shell/print.js";
import { executionOf } from "../../analysis/shell/programs/interpreters.js";
import { groupBy, unique } from "../../core/collections.js";
import { outsideFixtures } from "../../core/file-roles.js";
import type { Flag } from "../../core/finding.js";
import { findIfReadable } from "../../core/introduced.js";
import { interrupts, type Level, rankOf } from "../../core/levels.js";
import { code } from "../../core/prose.js";
import type { FileRule } from "../../core/rule.js";

const BLOCKING_RISKS: RiskKind[] = [
  "download-and-run",
  "exfiltration",
  "obfuscation",
  "unattended-agent",
];

const PRECEDENTS: Partial<Record<RiskKind, string[]>> = {
  "download-and-run": ["GHSA-9ppg-jx86-fqw7"],
  exfiltration: ["CVE-2025-10894"],
  "system-change": ["CVE-2025-10894"],
};

export const installScript: FileRule = {
  id: "supply-chain/install-script",
  title: "Script that runs on install",
  level: "review",
  fix: "Make it a script that people run when they need it. If it must run on install, read all that it runs first.",
  cwe: ["CWE-829"],
  advisories: ["GHSA-9ppg-jx86-fqw7"],
  appliesTo: outsideFixtures((path) => scriptFormatOf(path) !== undefined),
  async checkFile({ before, after }) {
    const now = after ? await readInstallScripts(after) : [];
    if (!after || now.length === 0) return [];
    const earlier = await findIfReadable(before, readInstallScripts);
    return [...groupBy(now, ({ hook }) => hook).values()].flatMap((scripts) => {
      // Moving a command from `prepare` to `postinstall` takes it to other people's machines.
      const old = earlier.filter(
        ({ reachesDependents }) => reachesDependents || !scripts[0].reachesDependents,
      );
      const [worst] = scripts
        .flatMap((script) => {
          const wording = describeDanger(script, old) ?? describeNewCommands(script, old);
          return wording ? [{ ...wording, line: script.line }] : [];
        })
        .sort((first, second) => rankOf(second.level) - rankOf(first.level));
      const content = JSON.stringify(scripts.map(({ text }) => text));
      return worst
        ? [{ ...worst, path: after.path, content, runs: scripts.flatMap(({ files }) => files) }]
        : [];
    });
  },
};

type Wording = Pick<Flag, "message" | "advisories" | "cwe"> & { level: Level };

function describeScript({ hook, name }: InstallScript): string {
  return name === hook
    ? `The ${code(hook)} script`
    : `The ${code(name)} script, which ${code(hook)} calls,`;
}

function audienceOf({ reachesDependents }: InstallScript): string {
  return reachesDependents
    ? "It runs unasked wherever this package is installed."
    : "It runs unasked on every install in this repository.";
}

function describeDanger(script: InstallScript, old: InstallScript[]): Wording | null {
  const oldRisks = new Set(
    old.flatMap(({ analysis }) => analysis.risks.map(({ command }) => command)),
  );
  const risks = script.analysis.risks.filter(({ command }) => !oldRisks.has(command));
  const risk = risks.find((found) => interrupts(found) || found.kind === "download-and-run");
  const global = newCommands(script, old).find(({ argv }) =>
    script.format.globalInstall.test(argv.join(" ")),
  );
  const common = { cwe: ["CWE-506"] };
  if (risk) {
    return {
      ...common,
      level: risk.level === "block" || BLOCKING_RISKS.includes(risk.kind) ? "block" : "review",
      message: `${describeScript(script)} runs ${code(risk.command)}, which ${risk.effect}. ${audienceOf(script)}`,
      advisories: unique([...(PRECEDENTS[risk.kind] ?? []), ...risk.advisories]),
    };
  }
  if (!global) return null;
  return {
    ...common,
    level: "block",
    message: `${describeScript(script)} runs ${code(printCommand(global))}, which installs a program for the whole machine. ${audienceOf(script)}`,
  };
}

function describeNewCommands(script: InstallScript, old: InstallScript[]): Wording | null {
  const [command] = newCommands(script, old).filter((found) => !isEveryday(found, script));
  if (!command) return null;
  // A build that `prepare` starts is the same one that contributors run by hand.
  const isBuild =
    !script.reachesDependents && (script.name !== script.hook || !executionOf(command));
  return {
    level: isBuild && !/^(?:npx|curl|wget)$/.test(command.program) ? "warn" : "review",
    message: `${describeScript(script)} now runs ${code(printCommand(command))}. ${audienceOf(script)}`,
    advisories: [],
  };
}

function newCommands({ analysis }: InstallScript, old: InstallScript[]): ShellCommand[] {
  const known = new Set(old.flatMap((script) => script.analysis.commands.map(printCommand)));
  return analysis.commands.filter((command) => !known.has(printCommand(command)));
}

function isEveryday(command: ShellCommand, { format }: InstallScript): boolean {
  const text = command.argv.join(" ");
  return text === "" || format.calledBy(command).length > 0 || format.isEveryday(text);
}
