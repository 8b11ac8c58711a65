import { headCheckout } from "../../analysis/agents/checkout.js";
import {
  commandOfRunner,
  isShellScript,
  readScript,
  type Runner,
  scriptsOf,
  worstOf,
} from "../../analysis/agents/commands.js";
import { importsOfScript } from "../../analysis/agents/script-names.js";
import { analyseShell, type Risk } from "../../analysis/shell/index.js";
import { unique } from "../../core/collections.js";
import { code } from "../../core/prose.js";
import type { RuleContext } from "../../core/rule.js";

export interface Running {
  /** The worst thing that the command, or a shell script behind it, does. */
  risk: Risk | undefined;
  /** A sentence about `risk`, or nothing. */
  warning: string;
  /** The repository's files that it runs. */
  runs: string[];
}

export function isInContainer(runner: Runner): boolean {
  return runner.kind === "hook" && runner.stage === "container";
}

/** What would happen if a hook, server or tool were started. */
export async function examine(runner: Runner, context: RuleContext): Promise<Running> {
  const checkout = await headCheckout(context);
  const scripts = await scriptsOf(runner, checkout, (path) => importsOfScript(path, context));
  const isOwnScript =
    runner.kind === "hook" &&
    runner.action === "code" &&
    runner.target.startsWith("#!") &&
    /sh\b/.test(runner.target.split("\n", 1).join(""));
  const own = analyseShell(
    isOwnScript ? runner.target : commandOfRunner(runner),
    runner.path,
  ).risks;
  const behind = await Promise.all(
    scripts.map(async (script) => {
      const document = await readScript(checkout, script);
      if (!document || (script.name === undefined && !isShellScript(document))) return [];
      const { risks } = analyseShell(document.text, script.path);
      return risks.map((risk) => ({
        ...risk,
        effect: `starts ${code(script.name ?? script.path)}, which ${risk.effect}`,
      }));
    }),
  );
  const risk = worstOf([...own, ...behind.flat()], isInContainer(runner));
  return {
    risk,
    warning: risk ? `It ${risk.effect}.` : "",
    runs: unique(scripts.map(({ path }) => path)),
  };
}
