import { posix } from "node:path";
import {
  holdsPackageSettings,
  readSettings,
  type Setting,
} from "../../analysis/ecosystems/settings.js";
import { findSetupHooks } from "../../analysis/ecosystems/python/setup-py.js";
import type { Document } from "../../core/document.js";
import { outsideFixtures } from "../../core/file-roles.js";
import type { Flag } from "../../core/finding.js";
import { matchesAny } from "../../core/glob.js";
import { findIfReadable, findIntroduced } from "../../core/introduced.js";
import type { Level } from "../../core/levels.js";
import { code } from "../../core/prose.js";
import type { FileEdit, FileRule } from "../../core/rule.js";

interface Hook {
  name: RegExp;
  /** The values that count. */
  value?: RegExp;
  /** Completes a sentence about the setting. */
  effect: string;
  level?: Level;
  advisories?: string[];
  /** Its value is a file of the repository. */
  isFile?: boolean;
}

const YARN = { advisories: ["CVE-2025-59828", "CVE-2025-65099"], isFile: true };
const OFFICIAL_YARN = /^(?:\.\/)?\.yarn\/releases\/yarn-[\w.-]+\.c?js$/;

const HOOKS: Hook[] = [
  {
    ...YARN,
    name: /^plugins(?:\.path)?$/,
    effect: "is loaded by every Yarn command, even `yarn --version`",
  },
  { ...YARN, name: /^yarnpath$/, effect: "is run in place of Yarn, even for `yarn --version`" },
  {
    name: /^(?:global)?pnpmfile$|^onloadscript$|^preload$/,
    isFile: true,
    effect: "is loaded by the package manager before it does anything else",
  },
  {
    name: /^nodeoptions$/,
    value: /(?:^|\s)(?:-r|--require|--import|--(?:experimental-)?loader)\b/,
    effect: "loads code into every script that the package manager starts",
  },
  {
    name: /^(?:git|(?:script)?shell)$/,
    value: /^(?!(?:\/usr)?(?:\/bin\/)?(?:git|bash|sh|zsh)$)./,
    effect: "replaces a program that the package manager starts, even with scripts switched off",
  },
  {
    name: /^packagemanager$/,
    value: /@https?:/,
    effect: "has Corepack download the package manager from that address and run it",
  },
  {
    name: /(?:^|\.)dangerouslyallowallbuilds$/,
    value: /^true$/,
    effect: "lets every dependency run its install scripts",
  },
  {
    name: /(?:^|\.)(?:onlybuiltdependencies|trusteddependencies)$/,
    level: "warn",
    effect: "lets that dependency run its install script",
  },
];

const BANS_SCRIPTS: Record<string, string> = { ignorescripts: "true", enablescripts: "false" };

const isPnpmfile = matchesAny(["**/.pnpmfile.{cjs,mjs}"]);
const isSetupPy = matchesAny(["**/setup.py"]);
const isYarnProgram = matchesAny(["**/.yarn/{releases,plugins}/**"]);

export const installHook: FileRule = {
  id: "supply-chain/install-hook",
  title: "Package manager set to run code",
  level: "review",
  fix: "Read the code that this runs, or leave the setting out.",
  cwe: ["CWE-829"],
  appliesTo: outsideFixtures((path) =>
    [holdsPackageSettings, isPnpmfile, isSetupPy, isYarnProgram].some((is) => is(path)),
  ),
  async checkFile(edit) {
    const { path } = edit.file;
    if (isSetupPy(path)) return findIntroduced(edit, findInSetupPy);
    if (!holdsPackageSettings(path)) return flagProgram(edit);
    return [...(await flagSettings(edit)), ...(await flagLiftedBan(edit))];
  },
};

async function flagSettings(edit: FileEdit): Promise<Flag[]> {
  const flags = await findIntroduced(edit, async (document) =>
    (await readSettings(document)).flatMap((setting) => flagSetting(setting, document.path)),
  );
  // An upgrade of Yarn swaps one release for the next.
  const hadYarn =
    flags.length > 0 &&
    (await findIfReadable(edit.before, readSettings)).some(({ name }) => name === "yarnpath");
  return flags.map((flag) =>
    hadYarn && OFFICIAL_YARN.test(flag.content) ? { ...flag, level: "warn" } : flag,
  );
}

function flagSetting({ key, name, value, line }: Setting, path: string): Flag[] {
  const hook = HOOKS.find((known) => known.name.test(name) && (known.value ?? /./).test(value));
  if (!hook) return [];
  const { effect, level, advisories, isFile } = hook;
  const message = isFile
    ? `${code(value)}, set as ${code(key)}, ${effect}.`
    : `${code(`${key}: ${value}`)} ${effect}.`;
  const runs = isFile ? [posix.join(posix.dirname(path), value)] : [];
  return [
    { path, line, level, advisories, message, runs, content: isFile ? value : `${name}=${value}` },
  ];
}

async function flagLiftedBan({ before, after }: FileEdit): Promise<Flag[]> {
  const isBan = ({ name, value }: Setting) => BANS_SCRIPTS[name] === value;
  const ban = (await findIfReadable(before, readSettings)).find(isBan);
  if (!before || !ban || (after && (await readSettings(after)).some(isBan))) return [];
  return [
    {
      path: before.path,
      line: ban.line,
      side: "base",
      message: `Drops ${code(`${ban.key}=${ban.value}`)}, so dependencies can run their install scripts again.`,
      fix: "Keep scripts off, and build the few packages that need it by name.",
      content: ban.name,
    },
  ];
}

/** A new Yarn release or plugin takes effect through a setting, and is reported there. */
function flagProgram({ file, before, after }: FileEdit): Flag[] {
  const isYarn = isYarnProgram(file.path);
  if (!after || before?.text === after.text || (isYarn && !before)) return [];
  const message = isYarn
    ? "Edits code that Yarn runs for every command, even `yarn --version`."
    : "pnpm runs this file on every install, even with scripts switched off, and it can swap any dependency.";
  return [
    {
      path: after.path,
      line: null,
      message,
      content: after.text,
      advisories: isYarn ? YARN.advisories : [],
    },
  ];
}

async function findInSetupPy(document: Document): Promise<Flag[]> {
  return (await findSetupHooks(document)).map(({ text, line }) => ({
    path: document.path,
    line,
    message: `${code(text)} runs whenever pip builds or installs this package from source.`,
    fix: "Keep `setup.py` to describing the package, and move other work to a script that people run themselves.",
    content: text.replace(/\s/g, "").replaceAll("'", '"'),
  }));
}
