import { imitatedPackage } from "../../analysis/ecosystems/lookalikes.js";
import { declaresDependencies, readDependencies } from "../../analysis/ecosystems/manifests.js";
import { groupBy } from "../../core/collections.js";
import { outsideFixtures } from "../../core/file-roles.js";
import type { Flag } from "../../core/finding.js";
import { findIfReadable } from "../../core/introduced.js";
import { code } from "../../core/prose.js";
import type { FileRule } from "../../core/rule.js";

export const lookalikeName: FileRule = {
  id: "supply-chain/lookalike-name",
  title: "Dependency named like a popular package",
  level: "review",
  fix: "Check that this is the package that you mean, and who publishes it.",
  cwe: ["CWE-1357"],
  appliesTo: outsideFixtures(declaresDependencies),
  async checkFile({ before, after }) {
    if (!after) return [];
    const old = new Set((await findIfReadable(before, readDependencies)).map(({ name }) => name));
    const added = (await readDependencies(after)).filter(
      ({ name, origin }) => origin === "registry" && !old.has(name),
    );
    const flags = [...groupBy(added, ({ name }) => name).values()].map(
      async ([{ ecosystem, name, line }]): Promise<Flag[]> => {
        const popular = await imitatedPackage(ecosystem, name);
        if (!popular) return [];
        return [
          {
            path: after.path,
            line,
            message: `Adds ${code(name)}, a little-known name one slip from ${code(popular)}. Attackers publish malware under such names.`,
            fix: `If you mean ${code(popular)}, correct the name. If not, check who publishes this package.`,
            content: name,
          },
        ];
      },
    );
    return (await Promise.all(flags)).flat();
  },
};
