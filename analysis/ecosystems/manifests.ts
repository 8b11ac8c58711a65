import { oncePerDocument } from "../../core/once-per-document.js";
import { UnreadableError } from "../../core/errors.js";
import { findFormat } from "./index.js";
import type { Dependency } from "./model.js";

const MOST_DEPENDENCIES = 5000;

export const manifestAt = (path: string) => findFormat(path, ({ manifests }) => manifests);

export const declaresDependencies = (path: string) => manifestAt(path) !== null;

/** What a manifest asks for. Empty for any other file. */
export const readDependencies = oncePerDocument(async (document): Promise<Dependency[]> => {
  const found = manifestAt(document.path);
  if (!found) return [];
  const entries = await found.format.read(document);
  if (entries.length > MOST_DEPENDENCIES)
    throw new UnreadableError(document.path, `It names over ${MOST_DEPENDENCIES} dependencies.`);
  return entries.map((entry) => ({ ...entry, ecosystem: found.ecosystem }));
});
