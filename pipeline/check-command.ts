import { findSecrets } from "../analysis/secrets/scan.js";
import { analyseShell, printPipeline, type Risk, type RiskKind } from "../analysis/shell/index.js";
import { unique } from "../core/collections.js";
import { UnreadableError } from "../core/errors.js";
import { type Level, rankOf, type Verdict, verdictOf } from "../core/levels.js";
import { withoutSecrets } from "../core/masks.js";

export interface CommandRisk {
  kind: RiskKind | "unread";
  level: Level;
  message: string;
  /** The part that it is about, as it would run. */
  command: string;
  safer: string;
  advisories: string[];
}

export interface CommandCheck {
  /** "allow" means that no risk was recognised. It is not a permission. */
  verdict: Verdict;
  /** False where some of the command could not be followed. The verdict is then at least "review". */
  complete: boolean;
  /** Each pipeline as it would run, in order. */
  normalised: string[];
  /** The worst first. */
  risks: CommandRisk[];
}

/** Judges one shell command without running it. Secrets in it are masked. */
export async function checkCommand(command: string): Promise<CommandCheck> {
  const { normalised, risks } = judge(command);
  const secrets = await findSecrets([command, ...normalised].join("\n"));
  const mask = (text: string) => withoutSecrets(text, secrets);
  return {
    verdict: verdictOf(risks),
    complete: risks.every(({ kind }) => kind !== "unread"),
    normalised: normalised.map(mask),
    risks: risks
      .map((risk) => ({ ...risk, message: mask(risk.message), command: mask(risk.command) }))
      .sort((first, second) => rankOf(second.level) - rankOf(first.level)),
  };
}

function judge(command: string): Pick<CommandCheck, "normalised" | "risks"> {
  try {
    const { commands, risks, cautions, syntaxError } = analyseShell(command);
    const pipelines = commands.filter((stage) => stage.pipeline[0] === stage);
    const found = withoutRepeats(risks, cautions).map(describe);
    if (syntaxError) found.push(unread(`It is not valid shell: ${syntaxError}.`));
    return { normalised: unique(pipelines.map(printPipeline)), risks: found };
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    return { normalised: [], risks: [unread(error.message)] };
  }
}

/** A caution is left out beside a risk that is as grave, and replaces its own milder form. */
function withoutRepeats(risks: Risk[], cautions: Risk[]): Risk[] {
  const isTold = (caution: Risk) =>
    risks.some(
      (risk) =>
        risk.command.includes(caution.command) && rankOf(risk.level) >= rankOf(caution.level),
    );
  const added = cautions.filter((caution) => !isTold(caution));
  const isRaised = (risk: Risk) =>
    added.some(({ command, effect }) => command === risk.command && effect === risk.effect);
  return [...risks.filter((risk) => !isRaised(risk)), ...added];
}

function describe({ kind, level, effect, command, safer, advisories }: Risk): CommandRisk {
  return { kind, level, message: `It ${effect}.`, command, safer, advisories };
}

function unread(message: string): CommandRisk {
  const safer = "Split it into plain commands that can be checked.";
  return { kind: "unread", level: "review", message, command: "", safer, advisories: [] };
}
