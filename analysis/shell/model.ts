import type { Level } from "../../core/levels.js";

/** A way of writing a command that keeps a reader from seeing what it does. */
export type Disguise =
  | "encoding"
  | "field-separator"
  | "split-name"
  | "wildcard-name"
  | "prompt-expansion"
  | "assigning-expansion";

/** A word, a variable or a stream, as far as it can be known without running anything. */
export interface Value {
  /** Parts that are not known stay as `$NAME` or `$(command)`. */
  text: string;
  isKnown: boolean;
  /** Nothing of it is known: it is one variable, or one command's output. */
  isOpaque: boolean;
  /** The commands whose output it holds. */
  from: readonly ShellCommand[];
  /** The variables from outside the text that it holds. */
  variables: readonly string[];
  disguise: Disguise | null;
}

export interface Redirect {
  operator: string;
  descriptor: number | null;
  target: string;
}

/** A `cd`, with what the text before it leaves open. */
export interface FolderChange {
  cd: ShellCommand;
  /** As it was given, before it is resolved. */
  target: string;
  /** The target is one variable from outside, which nothing has tested. */
  mayBeEmpty: boolean;
  /** Nothing has made or tested the folder, and no `set -e` would stop the script. */
  mayFail: boolean;
}

/** One simple command, as it would run. */
export interface ShellCommand {
  /** Unquoted and expanded, without wrappers. Empty where it only assigns or redirects. */
  argv: string[];
  /** The first word without its folder, in lower case. */
  program: string;
  /** `argv`, with where each word came from. */
  words: Value[];
  /** The words taken off the front, such as `sudo -E` or `timeout 5`. */
  wrappers: string[];
  /** Assignments before the command, or made by `env`, `export` and the like. */
  assignments: Map<string, Value>;
  redirects: Redirect[];
  /** What a pipe, a here-document or `<` gives it. */
  input: Value | null;
  /** The commands of its pipeline, itself among them. */
  pipeline: ShellCommand[];
  /** The operators on each side of its pipeline, or of the group that it stands in. */
  operatorBefore: "&&" | "||" | null;
  operatorAfter: "&&" | "||" | "&" | null;
  /** What runs if it fails: the `true` of `npm test || true`. */
  fallback: ShellCommand[];
  /** An `if`, a `while` or a `!` takes its exit status. */
  isTested: boolean;
  /** It stands in a branch, a loop, or a function that nothing calls. */
  isConditional: boolean;
  /** A pipe or a substitution takes its output. */
  isCaptured: boolean;
  /** The `eval`, `sh -c` or the like that was handed it as text. */
  parent: ShellCommand | null;
  /** Where earlier `cd` commands led, or "" for the folder that the text starts in. */
  folder: string;
  /** The last of those commands. */
  enteredBy: FolderChange | null;
  disguise: Disguise | null;
  /** From 1, in the analysed text. */
  line: number;
}

export type RiskKind =
  | "download-and-run"
  | "exfiltration"
  | "remote-shell"
  | "credential-exposure"
  | "destructive"
  | "system-change"
  | "git-tampering"
  | "environment-override"
  | "obfuscation"
  | "unattended-agent"
  | "network";

export interface Risk {
  kind: RiskKind;
  /** In an ordinary script. A place that runs unasked, such as a hook, may rank it higher. */
  level: Level;
  line: number;
  /** The normalised form, with every step of a chain. It holds no layout. */
  command: string;
  /** The same for two spellings of one act, and after a new version or a harmless option. */
  identity: string;
  /** Completes "This command …", with no full stop. Text from the command is in `code()`. */
  effect: string;
  /** The safer form, in whole sentences. */
  safer: string;
  advisories: string[];
  /** The earlier steps of a chain. */
  steps: { line: number; command: string }[];
  /** Usual on a machine that is thrown away, such as a container or a CI runner. */
  isUsualInBuilds: boolean;
}

/** Shell text from a file of some other kind. */
export interface ShellPiece {
  text: string;
  /** The line of the file that a line of the text stands on. */
  lineOf: (line: number) => number;
  /** Where this is given, the piece starts with these variables and no others. */
  environment?: ReadonlyMap<string, string>;
  folder?: string;
  /** It may not be Bash, or only be a sketch of a command, so a syntax error means nothing. */
  isLoose?: boolean;
}

/** The text is past what is analysed. */
export class TooComplexError extends Error {}
