import { expect, test } from "@jest/globals";
import { expand } from "brace-expansion";
import { isLockfile, isManifest, isManifestOf } from "../../core/file-kinds.js";
import type { Format } from "./formats.js";
import { ECOSYSTEMS, findFormat } from "./index.js";

/** A path for each alternative of each glob. */
function examplesOf(formats: Format<unknown>[]): string[] {
  return formats
    .flatMap(({ names }) => names.flatMap((name) => expand(name)))
    .map((name) => `app/${name.replaceAll("*", "x").replace(/\[(.).*?\]/g, "$1")}`);
}

const EACH = ECOSYSTEMS.map((ecosystem) => [ecosystem.id, ecosystem] as const);

test.each(EACH)("core/file-kinds.ts names the manifests and lockfiles of %s", (_, ecosystem) => {
  const manifests = examplesOf(ecosystem.manifests);
  const isKnown = (lockfile: string) =>
    isLockfile(lockfile) && manifests.some((manifest) => isManifestOf(lockfile, manifest));
  expect(manifests.filter((path) => !isManifest(path))).toEqual([]);
  expect(examplesOf(ecosystem.lockfiles).filter((path) => !isKnown(path))).toEqual([]);
});

test.each(EACH)("no other ecosystem claims a file of %s", (id, ecosystem) => {
  const formatsOf = (one: typeof ecosystem): Format<unknown>[] => [
    ...one.manifests,
    ...one.lockfiles,
    ...one.settingsFiles,
  ];
  const owners = examplesOf(formatsOf(ecosystem)).map(
    (path) => findFormat(path, formatsOf)?.ecosystem.id,
  );
  expect(new Set(owners)).toEqual(new Set([id]));
});
