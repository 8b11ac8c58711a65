import type { Document } from "../../../core/document.js";
import { matchesAny } from "../../../core/glob.js";
import { type Dependency, pythonName } from "../model.js";

export const isRequirementsFile = matchesAny([
  "**/{requirements,constraints}*.{txt,in}",
  "**/*[-_.]requirements.{txt,in}",
  "**/requirements/*.{txt,in}",
]);

export interface RequirementLine {
  text: string;
  line: number;
}

/** Without comments, and with continued lines joined. */
export function requirementLines(document: Document): RequirementLine[] {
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

export function readRequirements(document: Document): Dependency[] {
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
  role: Dependency["role"],
  line: number,
): Dependency[] {
  const common = { ecosystem: "pypi", role, line } as const;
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

function fromAddress(address: string): Pick<Dependency, "range" | "origin" | "address"> {
  if (/^(?:git|hg|svn|bzr)[+:]/i.test(address)) return { range: "", origin: "git", address };
  return { range: "", origin: /^(?:https?|ftp):/i.test(address) ? "url" : "local", address };
}
