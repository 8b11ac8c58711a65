import { groupBy, unique } from "../../../core/collections.js";
import { rankOf } from "../../../core/levels.js";
import { CAUTION_JUDGES } from "../cautions/index.js";
import { Flows } from "../flows.js";
import type { Risk, ShellCommand } from "../model.js";
import { printPipeline } from "../print.js";
import { judgeDestruction } from "./destructive.js";
import { judgeDownload } from "./download-and-run.js";
import { judgeEnvironment } from "./environment-override.js";
import { judgeExfiltration, judgeExposure } from "./exfiltration.js";
import { judgeGit } from "./git-tampering.js";
import type { Judge, Judgement } from "./judge.js";
import { judgeCertificateCheck, judgeRemoteShell } from "./network.js";
import { DISGUISES, judgeObfuscation } from "./obfuscation.js";
import { judgeSystemChange } from "./system-change.js";
import { judgeAgent } from "./unattended-agent.js";

/** Of two risks at one level in one pipeline, the earlier here is told. */
const JUDGES: Judge[] = [
  judgeRemoteShell,
  judgeExfiltration,
  judgeDownload,
  judgeDestruction,
  judgeAgent,
  judgeGit,
  judgeSystemChange,
  judgeEnvironment,
  judgeExposure,
  judgeObfuscation,
  judgeCertificateCheck,
];

interface Found {
  command: ShellCommand;
  judgement: Judgement;
  /** Lower is told first. */
  order: number;
}

export function findRisks(commands: readonly ShellCommand[]): Risk[] {
  return judgeAll(commands, JUDGES);
}

export function findCautions(commands: readonly ShellCommand[]): Risk[] {
  return judgeAll(commands, CAUTION_JUDGES);
}

function judgeAll(commands: readonly ShellCommand[], judges: Judge[]): Risk[] {
  const flows = new Flows();
  const worst = new Map<ShellCommand[], Found>();
  for (const command of commands) {
    for (const [index, judge] of judges.entries()) {
      const plain = judge(command, flows);
      if (!plain) continue;
      const judgement = plain.kind === "obfuscation" ? plain : withDisguise(plain, command);
      const order = index - rankOf(judgement.level) * judges.length;
      const rival = worst.get(command.pipeline);
      if (!rival || order < rival.order) worst.set(command.pipeline, { command, judgement, order });
    }
    flows.advance(command);
  }

  const risks = withoutDuplicates(withoutReruns([...worst.values()])).map(toRisk);
  const distinct = new Map(risks.map((risk) => [`${risk.line} ${risk.command}`, risk]));
  return [...distinct.values()].sort((first, second) => first.line - second.line);
}

/** A downloaded program is told once, however often it is run. */
function withoutReruns(found: Found[]): Found[] {
  const downloads = groupBy(found, (item) => {
    const { kind, steps } = item.judgement;
    return (kind === "download-and-run" ? steps?.[0] : undefined) ?? item;
  });
  return [...downloads.values()].map(([first]) => first);
}

/** A step of a chain is not told again by itself, nor a disguise beside what it hid. */
function withoutDuplicates(found: Found[]): Found[] {
  const told = new Map<ShellCommand[], number>();
  for (const { command, judgement } of found) {
    const steps = [...(judgement.steps ?? [])];
    for (let { parent } = command; parent; { parent } = parent) steps.push(parent);
    for (const { pipeline } of steps.filter((step) => step.pipeline !== command.pipeline)) {
      told.set(pipeline, Math.max(told.get(pipeline) ?? 0, rankOf(judgement.level)));
    }
  }
  return found.filter(
    ({ command, judgement }) => (told.get(command.pipeline) ?? 0) < rankOf(judgement.level),
  );
}

/** Nobody needs to hide a command that is fit to be seen. */
function withDisguise(judgement: Judgement, command: ShellCommand): Judgement {
  const chain = [...(judgement.steps ?? []), command];
  const disguise = chain.find((step) => step.disguise)?.disguise;
  if (!disguise) return judgement;
  const { how, advisories } = DISGUISES[disguise];
  return {
    ...judgement,
    level: judgement.level === "warn" ? "review" : "block",
    effect: `${judgement.effect}, and is disguised by ${how}`,
    advisories: [...(judgement.advisories ?? []), ...advisories],
    isUsualInBuilds: false,
  };
}

function toRisk({ command, judgement }: Found): Risk {
  const { subject, steps = [], advisories = [], isUsualInBuilds = false, ...facts } = judgement;
  const own = printPipeline(command);
  const earlier = new Map(steps.map((step) => [printPipeline(step), step.line]));
  const shown = [...earlier]
    .filter(([text]) => !own.includes(text))
    .map(([text, line]) => ({ line, command: text }));
  const whole = unique([...shown.map((step) => step.command), own]).join("; ");
  return {
    ...facts,
    identity: `${facts.kind} ${subject ?? whole}`,
    line: command.pipeline[0]?.line ?? command.line,
    command: whole,
    advisories,
    steps: shown,
    isUsualInBuilds,
  };
}
