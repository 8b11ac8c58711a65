// Agent Trace records, where a change commits them. Those that the base already holds are not its own.
import * as z from "zod/mini";
import type { Change, ChangedFile } from "../../change.js";
import type { Document } from "../../document.js";
import { code } from "../../prose.js";
import type { ChangeReader } from "../../rule.js";
import { optionalText, parseJsonAs } from "./json.js";
import { isTraceFile } from "./marks.js";
import {
  type AuthorshipRecord,
  type Claim,
  joinRecords,
  modelNameOf,
  problem,
  RECORD_LIMITS,
  type Records,
} from "./record.js";

const lineNumber = z.int().check(z.gte(1));
const contributor = z.nullish(z.object({ type: z.string(), model_id: optionalText }));
const conversation = z.object({
  contributor,
  ranges: z.array(z.object({ start_line: lineNumber, end_line: lineNumber, contributor })),
});
const traceSchema = z.object({
  id: z.string(),
  vcs: z.nullish(z.object({ revision: optionalText })),
  tool: z.nullish(z.object({ name: optionalText })),
  files: z.array(z.object({ path: z.string(), conversations: z.array(conversation) })),
});

type Trace = z.infer<typeof traceSchema>;

/** The commit that added a line of a file, or without a line the first that edited it. */
type Blame = (place: { path: string; line: number | null; side: "head" }) => Promise<string | null>;

export async function readTraces(
  change: Change,
  reader: Pick<ChangeReader, "readSides">,
  blame: Blame,
): Promise<Records> {
  const files = change.files.filter(({ path, head }) => head && isTraceFile(path));
  const commits = new Set(change.commits.map(({ sha }) => sha));
  let recordsLeft: number = RECORD_LIMITS.traceRecords;

  const readFile = async (file: ChangedFile): Promise<Records> => {
    const name = code(file.path);
    const sides = await reader.readSides(file).catch(() => null);
    if (!sides?.after) return problem(`The Agent Trace file ${name} could not be read.`);
    if (sides.after.text.length > RECORD_LIMITS.traceCharacters)
      return problem(`The Agent Trace file ${name} is past the limit on records read.`);

    const records: AuthorshipRecord[][] = [];
    const problems = new Set<string>();
    for (const { line, text } of newEntries(sides.before, sides.after)) {
      if (--recordsLeft < 0) break;
      const trace = parseJsonAs(traceSchema, text);
      if (!trace) {
        problems.add(`An Agent Trace record in ${name} is malformed, and was left out.`);
        continue;
      }
      // A record that is written while the agent works can only name the commit before its own.
      const revision = trace.vcs?.revision ?? "";
      const commit = commits.has(revision)
        ? revision
        : await blame({ path: file.path, line, side: "head" });
      records.push(
        claimsOf(trace).map((claim) => ({ ...claim, format: "an Agent Trace record", commit })),
      );
    }
    return { records: records.flat(), problems: [...problems] };
  };

  const parts = await Promise.all(files.slice(0, RECORD_LIMITS.traceFiles).map(readFile));
  if (files.length > RECORD_LIMITS.traceFiles)
    parts.push(problem(`Only ${RECORD_LIMITS.traceFiles} Agent Trace files were read.`));
  if (recordsLeft < 0)
    parts.push(problem(`Only ${RECORD_LIMITS.traceRecords} Agent Trace records were read.`));
  return joinRecords(parts);
}

function newEntries(before: Document | null, after: Document) {
  const known = new Set(before ? entriesOf(before).map(({ text }) => text) : []);
  return entriesOf(after).filter(({ text }) => text !== "" && !known.has(text));
}

/** A `.jsonl` file has a record on each line, and a `.json` file is one record. */
function entriesOf({ path, text, lines }: Document): { line: number | null; text: string }[] {
  return path.toLowerCase().endsWith(".jsonl")
    ? lines.map((each, index) => ({ line: index + 1, text: each.trim() }))
    : [{ line: null, text: text.trim() }];
}

function claimsOf({ tool, files }: Trace): Claim[] {
  return files.flatMap(({ path, conversations }) =>
    conversations.flatMap((talk) =>
      talk.ranges.flatMap(({ start_line: from, end_line: to, contributor: own }) => {
        const { type, model_id: model } = own ?? talk.contributor ?? {};
        if (type !== "ai" && type !== "mixed") return [];
        // Mixed work shows that an agent took part, but not which of the lines it wrote.
        const ranges = type === "ai" ? [{ path, from, to }] : [];
        return [{ tool: tool?.name ?? null, model: modelNameOf(model), ranges }];
      }),
    ),
  );
}
