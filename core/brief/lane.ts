import { interrupts } from "../levels.js";
import { count } from "../prose.js";
import type { ReviewResult } from "../result.js";
import { type Brief, type Description, type Highlight, linesToReadIn } from "./brief.js";

const MOST_QUICK_LINES = 50;
const MOST_ORDINARY_LINES = 600;

const REASONS: Record<Highlight["kind"], string> = {
  access: "it changes who may call a route",
  "security-default": "it changes a security setting",
  migration: "it changes the database",
  route: "it changes what is served",
  owners: "it changes code owners",
  infra: "it changes infrastructure",
  "public-api": "it changes an interface that others use",
  dependency: "it changes dependencies",
  network: "it names a new host",
  process: "it starts a process",
  "agent-config": "it changes what agents are told or allowed",
  ci: "it changes CI",
  environment: "it reads a new environment variable",
  untested: "it changes logic without a test",
};

type Outcome = Pick<ReviewResult, "findings" | "complete" | "unchecked">;

/** docs/triage.md states this rule. */
export function briefOf(description: Description, outcome: Outcome): Brief {
  const linesToRead = linesToReadIn(description.reading);
  return { ...laneOf(description, outcome, linesToRead), linesToRead, ...description };
}

function laneOf(
  { highlights, reading, isWhole }: Description,
  { findings, complete, unchecked }: Outcome,
  lines: number,
): Pick<Brief, "lane" | "reason"> {
  const careful = (reason: string) => ({ lane: "careful", reason }) as const;
  const ordinary = (reason: string) => ({ lane: "ordinary", reason }) as const;

  const serious = findings.filter(interrupts).length;
  const weighty = highlights.find(({ needsCare }) => needsCare);
  if (serious > 0) return careful(`it has ${count(serious, "finding")} for a maintainer`);
  if (!complete) return careful("Remit could not read all of it");
  if (reading.length === 0) return { lane: "empty", reason: "it changes no file" };
  if (weighty) return careful(REASONS[weighty.kind]);
  if (lines > MOST_ORDINARY_LINES) return careful("it is large");

  if (findings.length > 0) return ordinary(`it has ${count(findings.length, "warning")}`);
  if (unchecked.length > 0 || !isWhole) return ordinary("Remit could not check all of it");
  if (highlights[0]) return ordinary(REASONS[highlights[0].kind]);
  if (lines > MOST_QUICK_LINES) return ordinary("it is of medium size, and nothing stands out");
  return { lane: "quick", reason: "it is small, and nothing stands out" };
}
