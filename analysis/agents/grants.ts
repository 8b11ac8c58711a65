import type { Level } from "../../core/levels.js";

/** Something that runs with no prompt: a hook, a task, a helper command or an extension's code. */
export interface HookFacts {
  kind: "hook";
  /** Completes "runs it …", as in "when a session starts". */
  when: string;
  /** The hook's event. Empty for a command that is not tied to one. */
  event: string;
  /** The tools that it is confined to. Empty for all. */
  matcher: string;
  action: "command" | "url" | "tool" | "prompt" | "code";
  /** The command line, address, tool name, prompt or code. */
  target: string;
  /** On the user's machine, in a disposable one, or only when a skill or command is invoked. */
  stage: "host" | "container" | "invoked";
  folder: string;
  /** What else decides its effect, such as its environment and headers. */
  options: string;
}

export interface ServerFacts {
  kind: "server";
  name: string;
  /** The program and its arguments. Empty for a remote server. */
  words: string[];
  url: string;
  folder: string;
  environment: Record<string, string>;
  headers: Record<string, string>;
}

export type Capability = "run" | "read" | "write" | "network" | "tool";

export interface PermissionFacts {
  kind: "permission";
  effect: "allow" | "ask" | "deny";
  capability: Capability;
  /** A command, path, host or tool name, in which `*` stands for anything. */
  pattern: string;
  /** The rule in the agent's own notation. */
  written: string;
  /** Whether it is about a PowerShell tool that the agent has beside its usual shell. */
  isPowerShell: boolean;
}

/** An "escape" names a command that runs outside the sandbox. */
export type Area =
  "approval" | "sandbox" | "escape" | "guard" | "plugin" | "instructions" | "schema";

/** An opening gives the agent more than it has by default, and a guard gives it less. */
export interface SwitchFacts {
  kind: "opening" | "guard";
  area: Area;
  value: string;
  /** Follows the agent's name: what it does with this opening, or once this guard is gone. */
  effect: string;
  level: Level;
  /** Whether the value is one item of a list, which its other items do not replace. */
  isListed?: boolean;
  /** A value that closes the opening. */
  closedBy?: string | boolean;
  /** The key that this guard had in earlier versions of the agent. */
  formerSetting?: string;
}

export interface VariableFacts {
  kind: "variable";
  name: string;
  value: string;
}

/** Where the agent sends its prompts, keys or telemetry. */
export interface EndpointFacts {
  kind: "endpoint";
  url: string;
}

/** A program that an editor starts for linting, formatting or a terminal. */
export interface ProgramFacts {
  kind: "program";
  words: string[];
}

export type GrantFacts =
  | HookFacts
  | ServerFacts
  | PermissionFacts
  | SwitchFacts
  | VariableFacts
  | EndpointFacts
  | ProgramFacts;

export interface Origin {
  /** The product that reads the file, as people call it. */
  agent: string;
  /** The file that holds the text. */
  path: string;
  /** The name under which the agent opens it. It differs from `path` behind a symbolic link. */
  loadedAs: string;
  /** The folder that the file configures, with a final slash. Empty for the repository's root. */
  root: string;
  /** Null where the file as a whole is the grant. */
  line: number | null;
  /** The key, with those above it, joined by dots. */
  setting: string;
  /** Whether the agent disregards this key in a project's file. */
  isIgnored: boolean;
  /** Whether its file is test data. Known only where two sides of a change are compared. */
  isSample?: boolean;
  /** Whether it holds only while one skill, command or subagent is in use. */
  isScoped: boolean;
  advisories: string[];
  /** The whole line with `closedBy` in place of the value. */
  suggestion?: string;
}

/** One thing that a file lets an agent do, or keeps it from doing, in terms common to all agents. */
export type Grant = GrantFacts & Origin;
export type GrantKind = Grant["kind"];
export type GrantOf<Kind extends GrantKind> = Grant & { kind: Kind };

export type Hook = GrantOf<"hook">;
export type Server = GrantOf<"server">;
export type Permission = GrantOf<"permission">;
export type Switch = SwitchFacts & Origin;

export function ofKind<Kind extends GrantKind>(grants: readonly Grant[], kind: Kind) {
  return grants.filter((grant): grant is GrantOf<Kind> => grant.kind === kind);
}
