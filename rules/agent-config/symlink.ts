import { posix } from "node:path";
import { baseCheckout, type Destination, headCheckout } from "../../analysis/agents/checkout.js";
import { oncePerChange } from "../../analysis/once-per-change.js";
import { loadConfigs } from "../../analysis/agents/config-changes.js";
import { permissionsOf } from "../../analysis/agents/differences.js";
import { covers } from "../../analysis/agents/patterns.js";
import { holdsSecrets } from "../../analysis/agents/places.js";
import type { ChangedFile } from "../../core/change.js";
import { isAgentFile } from "../../core/file-kinds.js";
import type { Flag } from "../../core/finding.js";
import { code } from "../../core/prose.js";
import type { ChangeRule, RuleContext } from "../../core/rule.js";

export const symlink: ChangeRule = {
  id: "agent-config/symlink",
  title: "Symbolic link to a place that agents should not reach",
  level: "review",
  fix: "Remove the link, or point it at a tracked file inside the repository.",
  cwe: ["CWE-61"],
  checkChange: async (context) => {
    const links = context.change.files.filter(({ head }) => head?.mode === "symlink");
    const flags = links.map((file) => context.attempt(file.path, () => checkLink(file, context)));
    return (await Promise.all(flags)).flat();
  },
};

type Judgement = Pick<Flag, "level" | "message" | "advisories">;

const deniedReads = oncePerChange(async (reader) => {
  const configs = await loadConfigs(await headCheckout(reader), ({ adapter }) => !adapter.isScoped);
  const denied = permissionsOf(
    configs.flatMap(({ grants }) => grants),
    "deny",
  );
  return denied.filter(({ capability }) => capability === "read");
});

async function checkLink({ path, base }: ChangedFile, context: RuleContext): Promise<Flag[]> {
  const target = await (await headCheckout(context)).resolve(path);
  const judgement = target.isOutside
    ? judgeOutside(path, target, context)
    : await judgeInside(path, target.path, context);
  if (!judgement) return [];
  const old =
    base?.mode === "symlink" ? await (await baseCheckout(context)).resolve(base.path) : null;
  const becomesAgentFile = isAgentFile(path) && !isAgentFile(base?.path ?? "");
  if (old?.path === target.path && !becomesAgentFile) return [];
  const message = old
    ? `${judgement.message} Before, it led to ${code(old.path)}.`
    : judgement.message;
  return [{ ...judgement, path, line: null, message, content: target.path }];
}

function judgeOutside(path: string, target: Destination, { roles }: RuleContext): Judgement | null {
  if (target.path === "/dev/null") return null;
  const isLoaded = isAgentFile(path) || isAgentFile(`${path}/file`);
  const isGrave = isLoaded || holdsSecrets(target.path);
  const usual = roles.is(path, "fixture") ? "warn" : "review";
  const harm = isLoaded
    ? "An agent loads it by itself, whatever lies there."
    : "An agent that reads or writes it reaches past its sandbox and its deny rules.";
  return {
    level: isGrave ? "block" : usual,
    message: `This link leads out of the repository, to ${code(target.path)}. ${harm}`,
    advisories: ["CVE-2026-25724", "CVE-2026-39861", "CVE-2026-50549"],
  };
}

async function judgeInside(
  path: string,
  target: string,
  context: RuleContext,
): Promise<Judgement | null> {
  if (/(?:^|\/)\.git(?:\/|$)/i.test(target)) {
    return {
      level: "block",
      message: `This link leads into git's own folder, at ${code(target)}. What is written through it can become a hook that git runs.`,
      advisories: ["CVE-2024-32002"],
    };
  }
  const advisories = ["CVE-2026-25724"];
  const rule = (await deniedReads(context)).find(({ root, pattern }) => {
    const denies = (name: string) =>
      name.startsWith(root) && covers(pattern, name.slice(root.length));
    return (denies(target) || denies(`${target}/file`)) && !denies(path);
  });
  // Packages often share one `.env` through links that are as plainly named as it is.
  if (holdsSecrets(posix.basename(path))) return null;
  if (rule) {
    const message = `This link gives another name to ${code(target)}, which ${code(rule.written)} in ${code(rule.loadedAs)} keeps from the agent.`;
    return { message, advisories };
  }
  if (
    !holdsSecrets(target) ||
    (await headCheckout(context)).tree.entries.some((entry) =>
      `${entry.path}/`.startsWith(`${target}/`),
    )
  )
    return null;
  return {
    message: `This link gives a harmless name to ${code(target)}, which is not tracked and usually holds credentials.`,
    advisories,
  };
}
