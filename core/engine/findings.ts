import { createHash } from "node:crypto";
import type { Side } from "../change.js";
import { compareText, unique } from "../collections.js";
import type { Document } from "../document.js";
import type { Finding, Flag } from "../finding.js";
import { higherOf, type Level, lowerOf, rankOf } from "../levels.js";
import type { Policy } from "../policy/policy.js";
import { choiceFor } from "../policy/rule-settings.js";
import { withUnixLineEndings } from "../prose.js";
import type { Provenance } from "../provenance/provenance.js";
import { WHOLE_CHANGE } from "../result.js";
import type { Ruleset } from "../rule.js";
import { blamer } from "./blame.js";
import type { ChangeFiles } from "./change-files.js";
import { counterpartOf, excerptOf } from "./excerpts.js";
import type { RuleFlag } from "./run-rules.js";

const ID_LENGTH = 8;

export interface BuiltFindings {
  findings: Finding[];
  /** The files that excerpts were cut from. */
  quoted: Document[];
}

/** No glob stands for the change as a whole. */
const pathOf = ({ path }: Flag) => (path === WHOLE_CHANGE ? null : path);

export function isSwitchedOff({ rule, flag }: RuleFlag, policy: Policy): boolean {
  return choiceFor(policy, rule.id, pathOf(flag)).chosen === "off";
}

export function levelOf({ rule, flag, floor = "warn" }: RuleFlag, policy: Policy): Level {
  const { chosen, floor: locked } = choiceFor(policy, rule.id, pathOf(flag));
  const level = chosen && chosen !== "off" ? chosen : (flag.level ?? rule.level);
  const lowest = higherOf(floor, locked);
  return lowerOf(higherOf(level, lowest), flag.ceiling ?? "block");
}

/** Gives each flag its id, level, excerpt and commit. The worst come first. */
export async function buildFindings(
  flags: RuleFlag[],
  files: ChangeFiles,
  { policy, provenance, cite }: { policy: Policy; provenance: Provenance; cite: Ruleset["cite"] },
): Promise<BuiltFindings> {
  const ordered = flags.toSorted(byPlace);
  const blame = blamer(files.change, files.store);
  const agents = new Map(provenance.commits.map(({ sha, agent }) => [sha, agent]));
  const documents = new Map<string, Promise<Document | null>>();
  const open = (side: Side, path: string) => {
    const key = `${side}:${path}`;
    // A file that cannot be read is already listed by the rule that needed it.
    if (!documents.has(key))
      documents.set(
        key,
        files.read(side, path).catch(() => null),
      );
    return documents.get(key) ?? null;
  };

  const pathsWithSecrets = new Set(flags.filter(isAboutSecret).map(({ flag }) => flag.path));
  const openOther = ({ flag: { path, line, side = "head" } }: RuleFlag) => {
    // The file as it was may hold an earlier secret, which no rule has pointed out.
    if (line === null || pathsWithSecrets.has(path)) return null;
    const otherSide = side === "head" ? "base" : "head";
    const other = files.change.files.find((file) => file[side]?.path === path)?.[otherSide];
    return other ? open(otherSide, other.path) : null;
  };

  const digests = digestsOf(await Promise.all(ordered.map((item) => identitiesOf(item, files))));
  const findings = await Promise.all(
    ordered.map(async (item, index): Promise<Finding> => {
      const { rule, flag } = item;
      const { path, line, side = "head", advisories = rule.advisories ?? [] } = flag;
      const [digest = "", ...otherDigests] = digests[index] ?? [];
      const [commit, document, other] = await Promise.all([
        blame({ path, line, side }),
        line === null ? null : open(side, path),
        openOther(item),
      ]);
      const counterpart =
        line !== null && document && other && counterpartOf({ line, side }, document, other);
      return {
        id: digest.slice(0, ID_LENGTH),
        digest,
        ...(otherDigests.length > 0 && { otherDigests }),
        rule: rule.id,
        title: rule.title,
        level: levelOf(item, policy),
        path,
        line,
        side,
        message: flag.message,
        fix: flag.fix ?? rule.fix,
        cwe: flag.cwe ?? rule.cwe ?? [],
        advisories,
        citations: advisories.flatMap((id) => cite(id) ?? []),
        commit,
        commitAgent: agents.get(commit ?? "") ?? null,
        excerpt: excerptOf(document, line),
        ...(counterpart && { counterpart }),
        suggestion: flag.suggestion ?? null,
        trace: flag.trace ?? [],
        group: flag.group ?? null,
        opinion: flag.opinion ?? null,
      };
    }),
  );

  return {
    findings: findings.sort((first, second) => rankOf(second.level) - rankOf(first.level)),
    quoted: (await Promise.all(documents.values())).filter((document) => document !== null),
  };
}

function isAboutSecret({ rule, flag }: RuleFlag): boolean {
  return flag.secret !== undefined || rule.id.startsWith("secret/");
}

function byPlace(first: RuleFlag, second: RuleFlag): number {
  return (
    compareText(first.flag.path, second.flag.path) ||
    (first.flag.line ?? 0) - (second.flag.line ?? 0) ||
    compareText(first.rule.id, second.rule.id)
  );
}

/** The flag's own comes first. None holds a line number or commit, so they survive rebases and moved lines. */
async function identitiesOf({ rule, flag }: RuleFlag, files: ChangeFiles): Promise<string[]> {
  const scripts = await Promise.all((flag.runs ?? []).map((path) => files.fingerprintOf(path)));
  const contents = unique([flag.content, ...(flag.otherContents ?? [])].map(withUnixLineEndings));
  return contents.map((content) => JSON.stringify([rule.id, flag.path, content, scripts]));
}

/** Equal flags in one file are told apart by their order, so no digest belongs to two findings. */
function digestsOf(identitiesByFlag: string[][]): string[][] {
  const seen = new Map<string, number>();
  function digestOf(identity: string): string {
    const repeat = seen.get(identity) ?? 0;
    seen.set(identity, repeat + 1);
    return createHash("sha256").update(`${repeat}${identity}`).digest("hex");
  }
  // Every flag's own digest is settled before any other is given out.
  return identitiesByFlag
    .map(([own = "", ...others]) => ({ digest: digestOf(own), others }))
    .map(({ digest, others }) => [digest, ...others.map(digestOf)]);
}
