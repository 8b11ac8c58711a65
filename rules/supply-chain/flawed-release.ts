import { declaresDependencies, readDependencies } from "../../analysis/ecosystems/manifests.js";
import type { Dependency } from "../../analysis/ecosystems/model.js";
import { acceptedBy } from "../../analysis/ecosystems/versions.js";
import { outsideFixtures } from "../../core/file-roles.js";
import type { Flag } from "../../core/finding.js";
import { findIntroduced } from "../../core/introduced.js";
import { code } from "../../core/prose.js";
import type { FileRule } from "../../core/rule.js";

type Flaw = [advisory: string, fixedIn: string, since?: string];

/** By ecosystem and package, the latest fix first. */
const FLAWS: Record<string, Flaw[]> = {
  "go:github.com/opencontainers/runc": [["CVE-2024-21626", "1.1.12", "1.0.0"]],
  "npm:@anthropic-ai/claude-code": [
    ["CVE-2026-40068", "2.1.84", "2.1.63"],
    ["CVE-2026-39861", "2.1.64"],
    ["CVE-2026-33068", "2.1.53"],
    ["CVE-2026-21852", "2.0.65"],
    ["CVE-2025-59536", "1.0.111"],
    ["CVE-2025-54795", "1.0.20"],
  ],
  "npm:@anthropic-ai/sandbox-runtime": [["CVE-2025-66479", "0.0.16"]],
  "npm:@cyanheads/git-mcp-server": [["CVE-2025-53107", "2.1.5"]],
  "npm:@github/copilot": [
    ["CVE-2026-45033", "1.0.43"],
    ["CVE-2026-29783", "0.0.423"],
  ],
  "npm:@google/gemini-cli": [["CVE-2026-12537", "0.39.1"]],
  "npm:@mcpjam/inspector": [["CVE-2026-23744", "1.4.3"]],
  "npm:@modelcontextprotocol/inspector": [["CVE-2025-49596", "0.14.1"]],
  "npm:@modelcontextprotocol/sdk": [
    ["CVE-2026-25536", "1.26.0", "1.10.0"],
    ["CVE-2025-66414", "1.24.0"],
  ],
  "npm:@modelcontextprotocol/server-filesystem": [
    ["CVE-2025-53110", "2025.7.1", "2025.0.0"],
    ["CVE-2025-53110", "0.6.4"],
  ],
  "npm:@openai/codex": [
    ["CVE-2025-59532", "0.39.0", "0.2.0"],
    ["CVE-2025-61260", "0.23.1"],
  ],
  "npm:mcp-remote": [["CVE-2025-6514", "0.1.16", "0.0.5"]],
  "npm:mcp-server-kubernetes": [["CVE-2025-53355", "2.5.0"]],
  "npm:opencode-ai": [["CVE-2026-22812", "1.0.216"]],
  "pypi:mcp": [["CVE-2025-66416", "1.23.0"]],
  "pypi:mcp-server-git": [
    ["CVE-2025-68145", "2025.12.17"],
    ["CVE-2025-68144", "2025.12.17"],
  ],
};

export const flawedRelease: FileRule = {
  id: "supply-chain/flawed-release",
  title: "Package held at a release with a published flaw",
  level: "review",
  fix: "Allow a release that has the fix.",
  cwe: ["CWE-1395"],
  appliesTo: outsideFixtures(declaresDependencies),
  checkFile: (edit) =>
    findIntroduced(edit, async (document) => {
      const dependencies = await readDependencies(document);
      return (
        await Promise.all(dependencies.map((dependency) => findFlaw(dependency, document.path)))
      ).flat();
    }),
};

async function findFlaw(dependency: Dependency, path: string): Promise<Flag[]> {
  const { ecosystem, name, range, line, role } = dependency;
  const known = role === "indirect" ? undefined : FLAWS[`${ecosystem.id}:${name}`];
  const accepted = known && (await acceptedBy(dependency));
  if (!accepted) return [];
  const flaws = known.filter(
    ([, fixedIn, since = "0.0.0"]) => accepted.reaches(since) && !accepted.reaches(fixedIn),
  );
  const fixedIn = flaws[0]?.[1];
  if (!fixedIn) return [];
  return [
    {
      path,
      line,
      message: `Holds ${code(name)} at ${code(range)}, which leaves out the security fix in ${fixedIn}.`,
      fix: `Allow ${fixedIn} or later.`,
      // A step from one affected release to another brings no new flaw.
      content: name,
      advisories: flaws.map(([advisory]) => advisory),
    },
  ];
}
