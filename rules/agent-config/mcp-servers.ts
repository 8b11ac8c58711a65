import { commandOfRunner } from "../../analysis/agents/commands.js";
import { launchOf } from "../../analysis/agents/launchers.js";
import type { Server } from "../../analysis/agents/grants.js";
import { showAddress } from "../../analysis/agents/places.js";
import { commandLineOf } from "../../analysis/agents/readers/values.js";
import { effectOfVariable, showVariable } from "../../analysis/agents/variables.js";
import { analyseShell } from "../../analysis/shell/index.js";
import { executionOf } from "../../analysis/shell/programs/interpreters.js";
import { compareText, unique } from "../../core/collections.js";
import type { Flag } from "../../core/finding.js";
import { code, listOf } from "../../core/prose.js";
import type { RuleContext } from "../../core/rule.js";
import { flagAt, type Sentence } from "./flags.js";
import { examine } from "./running.js";

const VARIABLE = /\$\{?(?:env:)?(\w*(?:TOKEN|KEY|SECRET|PASSWORD)\w*)/gi;

/** All that decides what a server does. Its name is not part of it. */
export function identityOfServer({ words, url, folder, environment, headers }: Server): string {
  const sorted = (record: Record<string, string>) =>
    Object.entries(record).sort(([first], [second]) => compareText(first, second));
  return JSON.stringify([words, url, folder, sorted(environment), sorted(headers)]);
}

/** Completes "the server …". */
export function describeServer({ words, url }: Server): string {
  const shown = words.map((word) => (/^[\w+]+:\/\/\S+$/.test(word) ? showAddress(word) : word));
  return words.length > 0
    ? `runs ${code(commandLineOf(shown))}`
    : `is at ${code(showAddress(url))}`;
}

/** A flag for a new or changed server, which also tells what is wrong with its definition. */
export async function flagServer(
  server: Server,
  context: RuleContext,
  opening: Sentence,
  advisories: string[] = [],
): Promise<Flag> {
  const { risk, warning, runs } = await examine(server, context);
  const launch = launchOf(server.words);
  const isInline =
    !launch &&
    analyseShell(commandOfRunner(server), server.path).commands.some(
      (command) => executionOf(command)?.via === "text",
    );
  const [override] = Object.entries(server.environment).flatMap(([name, value]) => {
    const found = effectOfVariable(name, value);
    return found?.level === "block"
      ? [`It sets ${showVariable(name, value)}, so ${found.effect}.`]
      : [];
  });
  const sent = [server.url, ...Object.values(server.headers)].flatMap((text) =>
    [...text.matchAll(VARIABLE)].map(([, name = ""]) => code(name)),
  );

  return flagAt(server, {
    level: risk?.level === "block" || override ? "block" : "review",
    runs,
    content: `${server.name}${identityOfServer(server)}`,
    advisories: [
      ...advisories,
      ...(isInline ? ["CVE-2026-57860"] : []),
      ...(risk?.advisories ?? []),
    ],
    ...(launch?.isPinned === false && {
      fix: `Pin ${code(launch.name)} to an exact version that a maintainer has looked at, or remove the server.`,
    }),
    says: [
      opening,
      warning ||
        (isInline ? "Its code is written into the config, where no test or linter sees it." : ""),
      launch?.isPinned === false
        ? `${code(launch.name)} has no fixed version, so whatever is published next will run.`
        : "",
      override ?? "",
      sent.length > 0 ? `It is sent the user's ${listOf(unique(sent))}.` : "",
    ],
  });
}
