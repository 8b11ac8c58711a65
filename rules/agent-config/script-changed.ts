import { baseCheckout, type Checkout, headCheckout } from "../../analysis/agents/checkout.js";
import {
  commandOfRunner,
  isShellScript,
  noneIfUnreadable,
  readScript,
  type Runner,
  type Script,
  scriptsOf,
  worstOf,
} from "../../analysis/agents/commands.js";
import { configChanges, loadConfigs } from "../../analysis/agents/config-changes.js";
import type { Grant } from "../../analysis/agents/grants.js";
import { mayHoldConfig } from "../../analysis/agents/locate.js";
import { isSample } from "../../analysis/agents/places.js";
import { importsIfChanged } from "../../analysis/agents/script-names.js";
import { parseJson } from "../../analysis/config/json.js";
import { languageOfPath } from "../../analysis/languages/index.js";
import { analyseShell } from "../../analysis/shell/index.js";
import { groupBy } from "../../core/collections.js";
import type { Document } from "../../core/document.js";
import type { Flag } from "../../core/finding.js";
import { findIntroduced } from "../../core/introduced.js";
import { diffLines } from "../../core/line-diff.js";
import { code } from "../../core/prose.js";
import type { ChangeRule, RuleContext } from "../../core/rule.js";
import { inSentence } from "./flags.js";
import { isInContainer } from "./running.js";

/** In a here-document, a shell expands `$` and backticks even on such a line. */
const SHELL_COMMENT = /^\s*#(?!!)[^\r`$]*$/;

export const scriptChanged: ChangeRule = {
  id: "agent-config/script-changed",
  title: "Edit to a script that an agent runs by itself",
  level: "review",
  fix: "Read the edit as you would a new hook. Undo it if the task did not ask for it.",
  cwe: ["CWE-345"],
  advisories: ["CVE-2025-54136"],
  checkChange,
};

async function checkChange(context: RuleContext): Promise<Flag[]> {
  const changed = new Set(context.change.files.flatMap(({ head }) => head?.path ?? []));
  if (changed.size === 0) return [];
  const head = await headCheckout(context);
  const uses = (await oldRunners(context, [...changed].some(mayHoldConfig))).map(async (runner) => {
    // An old command that cannot be followed is not this change's fault.
    const scripts = await scriptsOf(runner, head, (path) => importsIfChanged(path, context)).catch(
      noneIfUnreadable,
    );
    return scripts
      .filter(({ path, links }) => [path, ...links].some((name) => changed.has(name)))
      .map((script) => ({ runner, script }));
  });
  const byScript = groupBy(
    (await Promise.all(uses)).flat(),
    ({ script }) => `${script.path}\0${script.name ?? ""}`,
  );
  const flags = [...byScript.values()].map((group) => {
    const { runner, script } = group.find((use) => isOnHost(use.runner)) ?? group[0];
    const path = [script.path, ...script.links].find((name) => changed.has(name)) ?? script.path;
    return context.attempt(path, () => flagEdit(runner, script, path, context));
  });
  return (await Promise.all(flags)).flat();
}

function isRunner(grant: Grant): grant is Runner {
  return grant.kind === "hook" || grant.kind === "server" || grant.kind === "program";
}

function isOnHost(runner: Runner): boolean {
  return runner.kind !== "hook" || runner.stage === "host";
}

/** A new command has its own finding. Skills are many, so they are read only for edits near them. */
async function oldRunners(context: RuleContext, withSkills: boolean): Promise<Runner[]> {
  const [configs, { changes }] = await Promise.all([
    loadConfigs(await headCheckout(context), ({ adapter }) => withSkills || !adapter.isScoped),
    configChanges(context),
  ]);
  const keyOf = (runner: Runner) => `${runner.loadedAs}\0${commandOfRunner(runner)}`;
  const added = changes.flatMap(({ before, after }) => {
    const known = new Set(before.filter(isRunner).map(commandOfRunner));
    return after.filter(isRunner).filter((runner) => !known.has(commandOfRunner(runner)));
  });
  const isNew = new Set(added.map(keyOf));
  // Setup in a container is an ordinary script, and the shell rules judge it as one.
  const isLive = (runner: Runner) =>
    !runner.isIgnored && !isSample(runner, context.roles) && !isInContainer(runner);
  return configs
    .flatMap(({ grants }) => grants.filter(isRunner))
    .filter((runner) => isLive(runner) && !isNew.has(keyOf(runner)));
}

async function flagEdit(
  runner: Runner,
  script: Script,
  path: string,
  context: RuleContext,
): Promise<Flag[]> {
  const [base, head] = await Promise.all([baseCheckout(context), headCheckout(context)]);
  const earlier = await base.resolve(path === script.path ? path : (script.links[0] ?? path));
  const [before, after] = await Promise.all([
    earlier.isOutside ? null : readScript(base, { ...script, path: earlier.path }),
    readScript(head, script),
  ]);
  if (!after || (before && essenceOf(before) === essenceOf(after))) return [];

  const isShell = script.name !== undefined || isShellScript(after);
  const risks = await findIntroduced({ before, after }, ({ text }) =>
    isShell
      ? analyseShell(text, path).risks.map((risk) => ({ ...risk, content: risk.command }))
      : [],
  );
  const risk = worstOf(risks);
  const usual = isOnHost(runner) ? "review" : "warn";
  const what = script.name === undefined ? "this file" : `the script ${code(script.name)}`;
  const line =
    script.name === undefined
      ? (risk?.line ?? diffLines(before, after).added[0])
      : await lineOfPackageScript(head, script);
  return [
    {
      path,
      line: path === script.path ? (line ?? null) : null,
      level: risk?.level === "block" ? "block" : usual,
      content: after.text,
      // A decision on this flag is bound to the whole script, so it can stand for those on its lines.
      covers: { family: "shell", within: script.name === undefined ? "file" : "line" },
      message: [
        `${runner.agent} already runs ${what} ${occasionOf(runner)}, as ${code(runner.loadedAs)} says. That setting is unchanged, so nobody is asked before the new code runs.`,
        risk ? `It now ${risk.effect}.` : "",
      ]
        .join(" ")
        .trim(),
      trace:
        runner.line === null
          ? []
          : [
              {
                path: runner.path,
                line: runner.line,
                note: `Where ${inSentence(runner.agent)} is told to run it`,
              },
            ],
    },
  ];
}

async function lineOfPackageScript(head: Checkout, { path, name = "" }: Script) {
  const manifest = await head.read(path);
  return manifest ? parseJson(manifest).get("scripts", name)?.line : undefined;
}

function occasionOf(runner: Runner): string {
  if (runner.kind === "hook") return runner.when;
  return runner.kind === "server"
    ? `as the MCP server ${code(runner.name)}`
    : `through ${code(runner.setting)}`;
}

/** Without blank lines and whole-line comments, in the comment style of its language. */
function essenceOf(document: Document): string {
  const comment = languageOfPath(document.path)?.comments.wholeLine ?? SHELL_COMMENT;
  if (document.isBinary) return document.text;
  return document.lines.filter((line) => line.trim() !== "" && !comment.test(line)).join("\n");
}
