import type { Dependency } from "./model.js";

/** The releases that a dependency accepts. */
export interface Accepted {
  lowest: string;
  /** Whether it accepts this release or a later one. */
  reaches(version: string): boolean;
}

/** Null where the range names no versions, as with `latest`. */
export async function acceptedBy({ ecosystem, range }: Dependency): Promise<Accepted | null> {
  const { default: semver } = await import("semver");
  const written = ecosystem.toSemverRange(range);
  const lowest =
    semver.validRange(written, { loose: true }) && semver.minVersion(written, { loose: true });
  if (!lowest) return null;
  return {
    lowest: lowest.version,
    reaches: (version) => semver.intersects(written, `>=${version}`, { loose: true }),
  };
}
