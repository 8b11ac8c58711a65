import type { Side } from "./change.js";
import type { Level } from "./levels.js";
import type { Writer } from "./provenance/records/authorship.js";

/** Another place that explains a finding, such as a step on the way from input to sink. */
export interface TraceStep {
  path: string;
  line: number;
  note: string;
}

/** Several findings that are one matter to a maintainer, and so share one comment. */
export interface FindingGroup {
  key: string;
  message: string;
}

/** What a model said of a finding that Remit was unsure of. */
export interface Opinion {
  model: string;
  isAskedFor: boolean;
  reason: string;
}

/** What a rule reports. The engine makes a `Finding` of it. */
export interface Flag {
  path: string;
  /** Null where the file as a whole is meant. */
  line: number | null;
  /** "base" for something removed, with the old path and line. The default is "head". */
  side?: Side;
  /** Whole sentences. Wrap text from the change in `code()`, uncut: secrets are masked later. */
  message: string;
  /** The message for an audit, in which what is flagged already stands and nothing has changed. */
  auditMessage?: string;
  /** What is flagged, with no line numbers or commits. Ids and decisions are bound to it. */
  content: string;
  /** Other contents that stand for the same finding. A decision on any of them covers it. */
  otherContents?: string[];
  /** A value that the rule found to be a secret. No report repeats it. */
  secret?: string;
  /** Scripts that the flagged content runs. Ids and decisions are bound to them too. */
  runs?: string[];
  /** Where these are left out, the rule's own apply. */
  level?: Level;
  fix?: string;
  cwe?: string[];
  advisories?: string[];
  /** The highest level that policy may raise this to. */
  ceiling?: Level;
  /** It is reported at any level even where no agent is detected. */
  holdsForAnyone?: boolean;
  /** The whole flagged line as it should be, where the fix is mechanical. */
  suggestion?: string;
  trace?: TraceStep[];
  group?: FindingGroup;
  /** Another family's flags on the same edit, which the engine folds into this one. */
  covers?: { family: string; within: "file" | "line" };
  /** A guess about scope, on which the operator may have a model give its `opinion`. */
  isUnclear?: boolean;
  opinion?: Opinion;
}

/** An advisory that a finding resembles. */
export interface Citation {
  id: string;
  product: string;
  url: string;
  /** "related" where the link to the diff is Remit's reasoning, and not in the record. */
  relation: "precondition" | "related";
}

export interface Excerpt {
  firstLine: number;
  lines: string[];
}

export interface Finding {
  /** The start of `digest`, for people to type. */
  id: string;
  /** SHA-256 of the rule, the path, the flagged content and any script that it runs. */
  digest: string;
  /** Digests that it might equally have been given, as where several inputs reach one sink. */
  otherDigests?: string[];
  rule: string;
  title: string;
  level: Level;
  path: string;
  line: number | null;
  side: Side;
  message: string;
  fix: string;
  /** The most specific first. */
  cwe: string[];
  advisories: string[];
  citations: Citation[];
  /** The commit that introduced it, or null where that is unclear. */
  commit: string | null;
  /** The agent whose mark that commit carries. */
  commitAgent: string | null;
  /** Only where an authorship record covers its line. */
  writtenBy?: Writer;
  /** Only in a review of the working tree. */
  isUncommitted?: boolean;
  excerpt: Excerpt | null;
  /** The same place on the other side of the change, where that differs. */
  counterpart?: Excerpt;
  suggestion: string | null;
  trace: TraceStep[];
  group: FindingGroup | null;
  opinion: Opinion | null;
}

export interface WaivedFinding extends Finding {
  /** The reason and date are null where they stand in a policy that readers may not see. */
  waiver: { policy: string; reason: string | null; expires: string | null };
}
