import type { Change } from "../../core/change.js";
import type { ChangeReader, Sides } from "../../core/rule.js";
import { foundIn, unknownIfUnreadable } from "./answers.js";
import { type Import, moduleFactsOf } from "./facts.js";
import { ProjectFiles } from "./files.js";
import { importsOf } from "./imports.js";

/**
 * The files that an edit's new imports may load. Only imports that spell one of `words`, in lower
 * case, are resolved, since resolving reads settings.
 */
export async function newlyImported(
  reader: ChangeReader,
  change: Change,
  { before, after }: Sides,
  words: readonly string[],
): Promise<string[]> {
  if (!after) return [];
  const [base, head] = await Promise.all([
    ProjectFiles.of(reader, change, "base"),
    ProjectFiles.of(reader, change, "head"),
  ]);
  const facts = before && (await moduleFactsOf(base, before.path).catch(unknownIfUnreadable));
  const spellingsOf = ({ specifier, names }: Import) => [
    specifier,
    ...names.map((name) => `${specifier} ${name}`),
  ];
  const earlier = new Set(facts && "imports" in facts ? facts.imports.flatMap(spellingsOf) : []);
  const isNew = (text: string) =>
    !earlier.has(text) && words.some((word) => text.toLowerCase().includes(word));
  const imports = await importsOf(head, after.path, (each) => spellingsOf(each).some(isNew));
  return foundIn(imports).flatMap(({ paths }) => paths);
}
