import { posix } from "node:path";
import { unique } from "../../core/collections.js";
import { Document } from "../../core/document.js";
import { UnreadableError } from "../../core/errors.js";
import { rankOf } from "../../core/levels.js";
import { parseJson } from "../config/json.js";
import { analyseShell, type Risk, type RiskKind } from "../shell/index.js";
import { isScriptName } from "../shell/scripts.js";
import type { Checkout } from "./checkout.js";
import type { GrantOf } from "./grants.js";
import { tidyPath } from "./places.js";
import { commandLineOf } from "./readers/values.js";
import { namesRunBy, type ScriptName } from "./script-names.js";

/** A grant that starts a program. */
export type Runner = GrantOf<"hook" | "server" | "program">;

/** What runs unasked has no honest use for these. */
const BLOCKING: RiskKind[] = [
  "download-and-run",
  "exfiltration",
  "remote-shell",
  "obfuscation",
  "unattended-agent",
];
const MOST_SCRIPT_DEPTH = 4;
const MOST_SCRIPTS = 200;

export function commandOfRunner(runner: Runner): string {
  if (runner.kind === "hook") return runner.action === "command" ? runner.target : "";
  // Some agents take a whole command line in place of a program's name.
  const [first = "", ...rest] = runner.words;
  const isLine = /^[\w./-]+ /.test(first);
  return isLine ? `${first} ${commandLineOf(rest)}`.trim() : commandLineOf(runner.words);
}

/** The worst of some risks, at the level that it has in something that runs without asking. */
export function worstOf(risks: readonly Risk[], isInContainer = false): Risk | undefined {
  const ranked = risks.map((risk): Risk => {
    if (isInContainer) return risk.isUsualInBuilds ? { ...risk, level: "warn" } : risk;
    const isBlocking =
      BLOCKING.includes(risk.kind) && (risk.level !== "warn" || risk.kind === "download-and-run");
    return isBlocking ? { ...risk, level: "block" } : risk;
  });
  return ranked.sort((first, second) => rankOf(second.level) - rankOf(first.level))[0];
}

export function isShellScript({ path, text }: Document): boolean {
  return /\.(?:ba|z)?sh$/i.test(path) || /^#![^\n]{0,80}\b(?:ba|z|da)?sh\b/.test(text);
}

export interface Script extends ScriptName {
  /** The symbolic links through which it is reached. */
  links: string[];
}

/** The text of a script, as a document of its own. */
export async function readScript(
  checkout: Checkout,
  { path, name }: Script,
): Promise<Document | null> {
  const document = await checkout.read(path);
  if (!document || name === undefined) return document;
  const scripts = parseJson(document).get("scripts");
  const lines = [`pre${name}`, name, `post${name}`].flatMap((key) => scripts?.get(key)?.text ?? []);
  return lines.length > 0 ? new Document(path, lines.join("\n")) : null;
}

type ImportsOf = (script: string) => Promise<string[]>;
type Wanted = ScriptName & { folders: string[] };

/** The repository's files that a grant runs, directly or through other scripts. */
export async function scriptsOf(
  runner: Runner,
  checkout: Checkout,
  importsOf: ImportsOf,
): Promise<Script[]> {
  const folder = posix.join(runner.root, tidyPath(runner.kind === "program" ? "" : runner.folder));
  const folders = unique([folder, posix.dirname(runner.loadedAs), "."]);
  const words = runner.kind === "hook" ? [] : runner.words.map(tidyPath);
  const named = words
    .filter((word, at) => at === 0 || isScriptName(word))
    .map((path) => ({ path }));
  const direct = [...namesRunBy(analyseShell(commandOfRunner(runner), runner.path)), ...named];

  const found = new Map<string, Script>();
  let wanted: Wanted[] = direct.map((script) => ({ ...script, folders }));
  for (let depth = 0; depth < MOST_SCRIPT_DEPTH && wanted.length > 0; depth++) {
    const located = await Promise.all(
      wanted.slice(0, MOST_SCRIPTS).map((script) => locateScript(script, checkout)),
    );
    const fresh = located.flat().filter((script) => {
      const key = `${script.path}\0${script.name ?? ""}`;
      return !found.has(key) && found.set(key, script);
    });
    // A server's imports are often the whole project, and every edit to it would be reported.
    const inner = fresh.map((script) =>
      namesInside(script, folder, runner.kind === "hook" ? importsOf : null, checkout).catch(
        noneIfUnreadable,
      ),
    );
    wanted = (await Promise.all(inner)).flat();
  }
  return [...found.values()];
}

async function namesInside(
  script: Script,
  folder: string,
  importsOf: ImportsOf | null,
  checkout: Checkout,
): Promise<Wanted[]> {
  const beside = posix.dirname(script.path);
  const document = await readScript(checkout, script);
  if (!document) return [];
  if (script.name !== undefined || isShellScript(document)) {
    const names = namesRunBy(analyseShell(document.text, script.path));
    return names.map((name) => ({ ...name, folders: [folder, beside] }));
  }
  return (await importsOf?.(script.path))?.map((path) => ({ path, folders: ["."] })) ?? [];
}

/** A script that cannot be followed is still one that runs. Whoever judges an edit to it lists it as unread. */
export function noneIfUnreadable(error: unknown): never[] {
  if (error instanceof UnreadableError) return [];
  throw error;
}

/** Agents differ in the folder that they start a command in. The first that holds the file counts. */
async function locateScript(
  { path, name, folders }: Wanted,
  checkout: Checkout,
): Promise<Script[]> {
  if (posix.isAbsolute(path)) return [];
  const places = await Promise.all(
    folders.map((folder) => checkout.resolve(posix.join(folder, path))),
  );
  const place = places.find((candidate) => !candidate.isOutside && checkout.find(candidate.path));
  return place ? [{ path: place.path, name, links: place.links }] : [];
}
