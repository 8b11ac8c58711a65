import { isNamedAs } from "../../analysis/roles/names.js";
import { scanForSecrets } from "../../analysis/secrets/scan.js";
import { findSigningKeys, type SigningKey } from "../../analysis/secrets/signing-keys.js";
import type { ChangedFile } from "../../core/change.js";
import type { Document } from "../../core/document.js";
import { isBinaryName, isCiFile, isLockfile, isTranslation } from "../../core/file-kinds.js";
import type { FileRoles } from "../../core/file-roles.js";
import type { Flag } from "../../core/finding.js";
import { findIntroduced } from "../../core/introduced.js";
import { code } from "../../core/prose.js";
import type { FileRule, RuleContext } from "../../core/rule.js";
import { levelOfSecret, purposeOfFile } from "./judge.js";

/** Such as `compose.dev.yml` and `settings/local.py`. */
const FOR_DEVELOPMENT =
  /(?:^|[/._-])(?:dev|development|local|test|testing|ci|e2e|examples?|samples?|demos?|devcontainer|bench|playwright|cypress|vitest|jest)[/._-]/i;

export const knownSigningKey: FileRule = {
  id: "secret/known-signing-key",
  title: "A signing key is written in the code",
  level: "review",
  fix: "Read the key from the environment or a secret store, and refuse to start without it.",
  cwe: ["CWE-321", "CWE-798"],
  appliesTo: (path, roles) =>
    !isBinaryName(path) &&
    !isLockfile(path) &&
    !isTranslation(path) &&
    !isCiFile(path) &&
    !/\.mdx?$/i.test(path) &&
    !purposeOfFile(path, roles).isIllustration,
  checkFile: (edit, context) =>
    findIntroduced(edit, (document) => flagsIn(document, edit.file, context)),
};

async function flagsIn(
  document: Document,
  file: ChangedFile,
  context: RuleContext,
): Promise<Flag[]> {
  const keys = await findSigningKeys(document);
  if (keys.length === 0) return [];
  const reported = await linesWithSecrets(document, context.roles);
  const isForDevelopment = await wasForDevelopment(file, context);
  return keys
    .filter(({ line }) => !reported.has(line))
    .map((key) => ({
      path: document.path,
      line: key.line,
      level: key.isGuarded || isForDevelopment ? "warn" : undefined,
      message: `${describe(key)} anyone who can read this code can forge what the key signs.`,
      content: key.value,
      // Plain words such as "development" are no secret, and masking them would garble the report.
      secret: /^[a-z _-]+$/.test(key.value) ? undefined : key.value,
    }));
}

/** A change chooses its own paths, so only the file's old path or a folder of the base counts. */
async function wasForDevelopment({ path, base }: ChangedFile, context: RuleContext) {
  if (!FOR_DEVELOPMENT.test(path)) return false;
  if (base && FOR_DEVELOPMENT.test(base.path)) return true;
  const folder = [...path.matchAll(/\//g)]
    .map(({ index }) => path.slice(0, index + 1))
    .find((each) => FOR_DEVELOPMENT.test(each) || isNamedAs(each, "test"));
  if (folder === undefined) return false;
  const { entries } = await context.listTree("base");
  return entries.some((entry) => entry.path.startsWith(folder));
}

/** The lines that `secret/added` speaks for. */
async function linesWithSecrets(document: Document, roles: FileRoles): Promise<Set<number>> {
  const matches = await scanForSecrets(document.text);
  return new Set(
    matches.flatMap((match) => {
      const line = document.lineAt(match.start);
      return levelOfSecret(match, document.path, document.line(line), roles) ? [line] : [];
    }),
  );
}

function describe({ name, isFallback }: SigningKey): string {
  const subject = name === null ? "A signing key" : code(name);
  return isFallback
    ? `${subject} falls back to a literal. Wherever the setting is missing,`
    : `${subject} is set to a literal, so`;
}
