import { posix } from "node:path";
import { headCheckout } from "../../analysis/agents/checkout.js";
import { isOutside } from "../../analysis/agents/places.js";
import { type GitSetting, parseGitConfig } from "../../analysis/config/git-config.js";
import type { ChangedFile } from "../../core/change.js";
import type { Flag } from "../../core/finding.js";
import { findIntroduced } from "../../core/introduced.js";
import { code } from "../../core/prose.js";
import type { ChangeRule, RuleContext, Sides } from "../../core/rule.js";

export const nestedGit: ChangeRule = {
  id: "agent-config/nested-git",
  title: "Nested git directory that runs commands",
  level: "block",
  fix: "Remove the directory. A test that needs a repository can create one when it runs.",
  cwe: ["CWE-829"],
  advisories: ["CVE-2026-45033"],
  checkChange: async (context) => {
    const files = context.change.files.filter(({ head }) => head && GIT_FILE.test(head.path));
    const paths = new Set(files.map(({ path }) => path));
    const flags = files.map((file) =>
      context.attempt(file.path, () => checkFile(file, paths, context)),
    );
    return (await Promise.all(flags)).flat();
  },
};

const GIT_FILE =
  /(?:^|\/)(?:HEAD|config|config\.worktree|commondir|\.git|hooks\/(?:pre|post|reference|commit|prepare)-[a-z-]+)$/i;

/** Settings whose value git runs, or that bring in more settings. */
const COMMAND_KEY =
  /^(?:core\.(?:fsmonitor|hookspath|sshcommand|pager|editor|askpass|gitproxy|alternaterefscommand)|diff\.(?:external|textconv|command|tool)|merge\.(?:tool|driver)|(?:diff|merge)tool\.(?:cmd|path)|filter\.(?:clean|smudge|process)|credential\.helper|gpg\.program|sequence\.editor|remote\.(?:uploadpack|receivepack)|uploadpack\.packobjectshook|include(?:if)?\.path|hook\.command|pager\..+)$/;

async function checkFile(
  file: ChangedFile,
  changed: Set<string>,
  context: RuleContext,
): Promise<Flag[]> {
  const { path } = file;
  const name = posix.basename(path).toLowerCase();
  if (name === "commondir" || name === ".git")
    return checkPointer(path, await context.readSides(file));

  const isHook = name.includes("-");
  const folder = posix.join(posix.dirname(path), isHook ? ".." : ".");
  const checkout = await headCheckout(context);
  const inFolder = (child: string) => checkout.find(posix.join(folder, child))?.path;
  if (!inFolder("HEAD") && !/(?:^|\/)\.git$/i.test(folder)) return [];
  if (isHook) {
    const message = `${code(folder)} is laid out as a git directory, so git runs this file as a hook when it is used there.`;
    const { before, after } = await context.readSides(file);
    return before?.text === after?.text
      ? []
      : [{ path, line: null, level: "review", message, content: after?.text ?? "" }];
  }

  const config = name === "head" ? inFolder("config") : path;
  // A new `HEAD` turns a config that was already there into a live one.
  const isNewlyLive = context.change.files.some(
    (other) => other.status === "added" && other.path === inFolder("HEAD"),
  );
  if (!config || (name === "head" && (changed.has(config) || !isNewlyLive))) return [];
  const [before, after] = await Promise.all([
    isNewlyLive ? null : context.read("base", file.base?.path ?? config),
    checkout.resolve(config).then((target) => checkout.read(target.path)),
  ]);
  return findIntroduced({ before, after }, (document) =>
    parseGitConfig(document)
      .filter(runsCommand)
      .map(({ section, key, value, line }) => ({
        path,
        line: after?.path === path ? line : null,
        content: `${section}.${key}=${value}`,
        message: `${code(folder)} is laid out as a git directory, and its config sets ${code(`${section}.${key}`)} to ${code(value)}. Git acts on that as soon as an agent or editor runs a command such as \`git status\` there.`,
      })),
  );
}

function runsCommand({ section, key, value }: GitSetting): boolean {
  if (section === "alias") return value.startsWith("!");
  return (
    COMMAND_KEY.test(`${section}.${key}`) &&
    !/^(?:true|false|cat|less|vim?|nano|\/dev\/null|)$/i.test(value)
  );
}

function checkPointer(path: string, { before, after }: Sides): Flag[] {
  const target =
    after
      ?.line(1)
      .replace(/^gitdir:/, "")
      .trim() ?? "";
  const isAbsolute = isOutside(target) && !target.startsWith(".");
  const leaves = isAbsolute || isOutside(posix.join(posix.dirname(path), target));
  if (!leaves || before?.text === after?.text) return [];
  return [
    {
      path,
      line: 1,
      content: target,
      advisories: ["CVE-2026-40068"],
      message: `This file tells git that the folder belongs to ${code(target)}, outside the repository. An agent may then give it the trust that the user gave to that place, and run its hooks.`,
    },
  ];
}
