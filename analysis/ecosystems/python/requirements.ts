import type { Document } from "../../../core/document.js";
import type { ManifestEntry } from "../model.js";
import { type Setting, settingOf } from "../setting-formats.js";

export const REQUIREMENTS_FILES = [
  "{requirements,constraints}*.{txt,in}",
  "*[-_.]requirements.{txt,in}",
  "requirements/*.{txt,in}",
];

const SHORT_OPTIONS: Record<string, string> = { i: "index-url", f: "find-links" };

interface RequirementLine {
  text: string;
  line: number;
}

/** Without comments, and with continued lines joined. */
function requirementLines(document: Document): RequirementLine[] {
  const lines: RequirementLine[] = [];
  let open: RequirementLine | undefined;
  for (const [index, written] of document.lines.entries()) {
    const text = written.replace(/(?:^|\s)#.*/s, "");
    const current = open ?? { text: "", line: index + 1 };
    if (!open) lines.push(current);
    current.text += text.replace(/\\$/, "");
    open = text.endsWith("\\") ? current : undefined;
  }
  return lines.map(({ text, line }) => ({ text: text.trim(), line }));
}

export function readRequirements(document: Document): ManifestEntry[] {
  const role = /dev|test|lint|docs/i.test(document.path) ? "development" : "runtime";
  return requirementLines(document).flatMap(({ text, line }) =>
    readRequirement(text.replace(/^(?:-e|--editable)[\s=]*/, ""), role, line),
  );
}

const NAMED = /^(?<name>[a-z\d][\w.-]*)\s*(?:\[[^\]]*\]\s*)?(?<rest>$|[@<>=!~(;-].*)/is;
const BARE_ADDRESS = /^[a-z+]+:\/\/\S+/i;

/** One requirement in the form of PEP 508, or a bare address as pip allows. */
export function readRequirement(
  text: string,
  role: ManifestEntry["role"],
  line: number,
): ManifestEntry[] {
  const common = { role, line };
  const bare = BARE_ADDRESS.exec(text)?.[0];
  if (bare) {
    const name =
      /[#&]egg=([\w.-]+)/.exec(bare)?.[1] ?? /^\w[\w-]*/.exec(bare.split("/").at(-1) ?? "")?.[0];
    return [{ ...common, name: pythonName(name ?? bare), ...fromAddress(bare) }];
  }

  const { name, rest = "" } = NAMED.exec(text.trim())?.groups ?? {};
  if (!name) return [];
  const [address] = /(?<=^@\s{0,9})\S+/.exec(rest) ?? [];
  const [range = ""] = rest.split(/;|--/);
  const source = address
    ? fromAddress(address.replace(/;$/, ""))
    : ({ range: range.replace(/[\s()]/g, ""), origin: "registry", address: null } as const);
  return [{ ...common, name: pythonName(name), ...source }];
}

function fromAddress(address: string): Pick<ManifestEntry, "range" | "origin" | "address"> {
  if (/^(?:git|hg|svn|bzr)[+:]/i.test(address)) return { range: "", origin: "git", address };
  return { range: "", origin: /^(?:https?|ftp):/i.test(address) ? "url" : "local", address };
}

export function pythonName(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, "-");
}

export function pipOptions(document: Document): Setting[] {
  return requirementLines(document).flatMap(({ text, line }) =>
    [...text.matchAll(/(?:^|\s)(?:--([a-z-]{1,30})[\s=]{1,9}|-([if])\s{0,9})["']?([^\s"']+)/g)].map(
      ([, long, short = "", value = ""]) =>
        settingOf(long ?? SHORT_OPTIONS[short] ?? "", value, line),
    ),
  );
}

/** PEP 440 in npm's notation. What it excludes with `!=` is left out. */
export function toSemverRange(range: string): string {
  return range
    .split(",")
    .map((clause) => clause.trim())
    .filter((clause) => !clause.startsWith("!="))
    .map((clause) =>
      clause
        .replace(/^={2,3}\s*(\d+\.\d+)$/, "$1.0")
        .replace(/^={2,3}/, "")
        .replace(/^~=\s*(\d+)\.(\d+)$/, ">=$1.$2 $1.x")
        .replace(/^~=/, "~"),
    )
    .join(" ");
}
