import { headCheckout } from "../../analysis/agents/checkout.js";
import { mayHoldConfig } from "../../analysis/agents/locate.js";
import { hostIn, isOutside, showAddress } from "../../analysis/agents/places.js";
import { type GitSetting, parseGitConfig } from "../../analysis/config/git-config.js";
import type { Document } from "../../core/document.js";
import type { Flag } from "../../core/finding.js";
import { findIntroduced } from "../../core/introduced.js";
import { code } from "../../core/prose.js";
import type { FileRule, RuleContext, Sides } from "../../core/rule.js";

export const submodule: FileRule = {
  id: "agent-config/submodule",
  title: "Submodule that can run code when cloned",
  level: "block",
  fix: "Give the submodule a plain path inside the repository and the HTTPS or SSH address of a source that you trust.",
  cwe: ["CWE-59"],
  appliesTo: (path) => /(?:^|\/)\.gitmodules$/i.test(path),
  checkFile,
};

type Judgement = Pick<Flag, "level" | "message" | "advisories">;

const CONTROL = /\p{Cc}/gu;

async function checkFile(sides: Sides, context: RuleContext): Promise<Flag[]> {
  const { entries } = (await headCheckout(context)).tree;
  const links = new Set(
    entries.filter(({ mode }) => mode === "symlink").map(({ path }) => path.toLowerCase()),
  );
  const addresses = new Map(
    settingsOf(sides.before)
      .filter(({ key }) => key === "url")
      .map((setting) => [setting.subsection, setting.value]),
  );
  return findIntroduced(sides, (document) =>
    settingsOf(document).flatMap((setting) => {
      const judgement =
        judge(setting, links) ?? judgeMove(setting, addresses.get(setting.subsection));
      const content = JSON.stringify([setting.subsection, setting.key, setting.value]);
      return judgement ? [{ ...judgement, path: document.path, line: setting.line, content }] : [];
    }),
  );
}

function settingsOf(document: Document | null): GitSetting[] {
  return document ? parseGitConfig(document).filter(({ section }) => section === "submodule") : [];
}

function judge({ subsection, key, value }: GitSetting, links: Set<string>): Judgement | null {
  const shown = code(value.replace(CONTROL, (letter) => JSON.stringify(letter).slice(1, -1)));
  if (key === "path") return judgePath(value, shown, subsection, links);
  if (key === "update" && value.startsWith("!"))
    return { message: `The submodule asks git to run ${shown} whenever it is updated.` };
  if (key !== "url") return null;
  if (/^(?:-|\w+::)|^ssh:\/\/-|\p{Cc}|%0[ad]/iu.test(value))
    return {
      message: `The submodule's address ${shown} is written so that git takes part of it as an option or a command.`,
    };
  if (/^(?:file:|\/|[a-z]:[/\\])/i.test(value))
    return {
      level: "review",
      message: `The submodule is cloned from ${shown}, a folder on the machine of whoever checks it out.`,
    };
  if (/^(?:http|git|ftp):/i.test(value))
    return {
      level: "warn",
      message: `The submodule is fetched from ${code(hostIn(value))} over a connection that anyone on the way can alter.`,
    };
  return null;
}

function judgePath(
  path: string,
  shown: string,
  name: string,
  links: Set<string>,
): Judgement | null {
  if (path.search(CONTROL) !== -1) {
    const message = `The submodule's path ${shown} holds a control character. Git can drop it on reading the path again, and check the files out elsewhere, such as among its hooks.`;
    return { message, advisories: ["CVE-2025-48384"] };
  }
  const segments = path.toLowerCase().split(/[/\\]/).slice(0, 100);
  const link = segments
    .map((_, at) => segments.slice(0, at + 1).join("/"))
    .find((start) => links.has(start));
  if (link !== undefined) {
    const message = `Where letter case does not count, the submodule's path ${shown} runs through the symbolic link ${code(link)}, so a recursive clone writes its files wherever that leads.`;
    return { message, advisories: ["CVE-2024-32002"] };
  }
  if (
    isOutside(path) ||
    segments.includes(".git") ||
    path.startsWith("-") ||
    name.split(/[/\\]/).includes("..")
  )
    return {
      message: `The submodule ${code(name)} at ${shown} makes git write outside the working tree, or among its own files.`,
    };
  if (mayHoldConfig(path))
    return {
      level: "review",
      message: `The submodule is checked out at ${shown}, where agents or editors load settings and skills that this review cannot see.`,
    };
  return null;
}

function judgeMove(
  { subsection, key, value }: GitSetting,
  old: string | undefined,
): Judgement | null {
  if (key !== "url" || old === undefined || repositoryOf(old) === repositoryOf(value)) return null;
  const message = `The submodule ${code(subsection)} keeps its name, but now comes from ${code(showAddress(value))} instead of ${code(showAddress(old))}.`;
  return { level: "review", message };
}

/** The same for the HTTPS and SSH addresses of one repository. */
function repositoryOf(url: string): string {
  return url
    .toLowerCase()
    .replace(/^(?:\w+:\/\/)?(?:[^/@]*@)?/, "")
    .replace(":", "/")
    .replace(/(?:\.git)?\/?$/, "");
}
