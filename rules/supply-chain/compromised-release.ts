import type { Ecosystem } from "../../analysis/ecosystems/ecosystem.js";
import { locksPackages, readLockedPackages } from "../../analysis/ecosystems/lockfiles.js";
import { declaresDependencies, readDependencies } from "../../analysis/ecosystems/manifests.js";
import { acceptedBy } from "../../analysis/ecosystems/versions.js";
import { groupBy, unique } from "../../core/collections.js";
import type { Document } from "../../core/document.js";
import { outsideFixtures } from "../../core/file-roles.js";
import { findIfReadable } from "../../core/introduced.js";
import { code, listOf } from "../../core/prose.js";
import type { FileRule } from "../../core/rule.js";
import { INCIDENT_ADVISORIES, incidentOf } from "./releases.js";

interface Release {
  /** `name@version`. */
  content: string;
  advisory: string;
  findLine: () => number | null;
}

export const compromisedRelease: FileRule = {
  id: "supply-chain/compromised-release",
  title: "Package release that was compromised",
  level: "block",
  fix: "Use a release that the advisory does not list. If this one was installed anywhere, replace the credentials on that machine.",
  cwe: ["CWE-506"],
  advisories: INCIDENT_ADVISORIES,
  appliesTo: outsideFixtures((path) => declaresDependencies(path) || locksPackages(path)),
  async checkFile({ file: { path }, before, after }) {
    const find = locksPackages(path) ? findLocked : findDeclared;
    const now = after ? await find(after) : [];
    if (now.length === 0) return [];
    const old = new Set((await findIfReadable(before, find)).map(({ content }) => content));
    const found = now.filter(({ content }) => !old.has(content));
    return [...groupBy(found, ({ advisory }) => advisory)].map(([advisory, releases]) => {
      const names = unique(releases.map(({ content }) => content)).sort();
      return {
        path,
        line: releases[0].findLine(),
        message: `${locksPackages(path) ? "Locks" : "Asks for"} ${listOf(names.map(code))}, which an attacker published with malicious code.`,
        content: names.join(" "),
        advisories: [advisory],
        group: {
          key: `release:${advisory}`,
          message: "Brings in a package release that an attacker published.",
        },
      };
    });
  },
};

function asRelease(
  ecosystem: Ecosystem,
  name: string,
  version: string,
  findLine: () => number | null,
): Release[] {
  const incident = incidentOf(ecosystem, name);
  if (!incident?.versions.includes(version.replace(/^v/, ""))) return [];
  return [{ content: `${name}@${version}`, advisory: incident.advisory, findLine }];
}

async function findLocked(document: Document): Promise<Release[]> {
  const packages = await readLockedPackages(document);
  return packages.flatMap(({ ecosystem, name, version, findLine }) =>
    asRelease(ecosystem, name, version, findLine),
  );
}

/** A range counts where it starts at the release. One that merely spans it is the lockfile's matter. */
async function findDeclared(document: Document): Promise<Release[]> {
  const named = (await readDependencies(document)).filter(({ ecosystem, name }) =>
    incidentOf(ecosystem, name),
  );
  const found = named.map(async (dependency) => {
    const { ecosystem, name, line } = dependency;
    return asRelease(ecosystem, name, (await acceptedBy(dependency))?.lowest ?? "", () => line);
  });
  return (await Promise.all(found)).flat();
}
