import { sourceOf } from "../../analysis/ecosystems/addresses.js";
import { declaresDependencies, readDependencies } from "../../analysis/ecosystems/manifests.js";
import type { Dependency } from "../../analysis/ecosystems/model.js";
import { groupBy } from "../../core/collections.js";
import { outsideFixtures } from "../../core/file-roles.js";
import type { Flag } from "../../core/finding.js";
import { findIfReadable } from "../../core/introduced.js";
import { code } from "../../core/prose.js";
import type { FileRule } from "../../core/rule.js";

const isPinned = ({ address }: Dependency) => /[#@/=-][0-9a-f]{12,}\b/i.test(address ?? "");

export const outsideRegistry: FileRule = {
  id: "supply-chain/outside-registry",
  title: "Dependency from another source",
  level: "review",
  fix: "Use a published release. If there is none, check who controls the address and name a full commit hash.",
  cwe: ["CWE-829"],
  appliesTo: outsideFixtures(declaresDependencies),
  async checkFile({ before, after }) {
    if (!after) return [];
    const now = (await readDependencies(after)).filter(
      ({ address, alias, origin }) => origin !== "local" && (address ?? alias),
    );
    if (now.length === 0) return [];
    const earlier = groupBy(await findIfReadable(before, readDependencies), usedName);
    const distinct = groupBy(
      now,
      ({ name, address }) => `${name} ${sourceOf(address ?? "")?.name ?? ""}`,
    );
    return [...distinct.values()].flatMap(([dependency]) => {
      const content = `${dependency.name} ${dependency.address ?? ""}`;
      const old = earlier.get(usedName(dependency)) ?? [];
      const wording = dependency.address
        ? describeAddress(dependency, old)
        : describeAlias(dependency, old);
      return wording ? [{ ...wording, path: after.path, line: dependency.line, content }] : [];
    });
  },
};

type Wording = Pick<Flag, "message" | "fix" | "level">;

function usedName({ alias, name }: Dependency): string {
  return alias ?? name;
}

function describeAddress(dependency: Dependency, old: Dependency[]): Wording | null {
  const { name, address } = dependency;
  const source = sourceOf(address ?? "");
  if (
    source?.isPublicRegistry &&
    source.path.replaceAll("_", "-").toLowerCase().includes(`/${name}`)
  )
    return null;
  const sameSource = old.filter((other) => {
    const earlier = sourceOf(other.address ?? "");
    return (
      other.address === address ||
      (earlier && earlier.name === source?.name && (source.isEncrypted || !earlier.isEncrypted))
    );
  });
  const from = `${code(name)} from ${code(address ?? "")}`;
  if (sameSource.length > 0) {
    const isLoosened = sameSource.every(isPinned) && !isPinned(dependency);
    return isLoosened
      ? {
          message: `Takes ${from}, no longer at a fixed commit, so what it installs can change without review.`,
        }
      : null;
  }
  const instead = old.some(({ origin }) => origin === "registry")
    ? ", in place of the published package"
    : ", not from a registry";
  const risk = isPinned(dependency)
    ? "Audits and advisories do not cover that copy."
    : "Whoever controls that address decides what is installed.";
  return { message: `Takes ${from}${instead}. ${risk}` };
}

/** Every import of the old name now loads another publisher's code. */
function describeAlias({ name, alias, role }: Dependency, old: Dependency[]): Wording | null {
  if (old.some((other) => other.name === name) || (old.length === 0 && role !== "override"))
    return null;
  return {
    message: `Installs ${code(name)} under the name ${code(alias ?? "")}, so code that imports that name now gets another package.`,
    fix: "Check who publishes the replacement, or go back to the original package.",
  };
}
