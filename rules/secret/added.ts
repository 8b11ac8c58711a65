import { onePerMatter } from "../../analysis/secrets/matters.js";
import { scanForSecrets } from "../../analysis/secrets/scan.js";
import type { ChangedFile } from "../../core/change.js";
import { inBatches } from "../../core/collections.js";
import { withoutNuls } from "../../core/decode.js";
import { Document } from "../../core/document.js";
import { isBinaryName } from "../../core/file-kinds.js";
import type { Flag } from "../../core/finding.js";
import { rankOf } from "../../core/levels.js";
import { count } from "../../core/prose.js";
import type { ChangeRule, RuleContext } from "../../core/rule.js";
import { describeSecret, levelOfSecret } from "./judge.js";

const FILES_PER_BATCH = 300;
/** The last of these stands for the rest. */
const MOST_PER_FILE = 10;

export const secretAdded: ChangeRule = {
  id: "secret/added",
  title: "Secret added",
  level: "block",
  fix: "Revoke it now, since it stays in the history even if the line is removed. Read the new one from the environment or a secret store.",
  cwe: ["CWE-798"],
  async checkChange(context) {
    let known: Promise<Set<string>> | undefined;
    const oldSecrets = () => (known ??= secretsOnBase(context));
    const flags: Flag[][] = [];
    for (const batch of inBatches(context.change.files.filter(hasNewText), FILES_PER_BATCH)) {
      const checks = batch.map((file) =>
        context.attempt(file.path, () => check(file, context, oldSecrets)),
      );
      flags.push(...(await Promise.all(checks)));
    }
    return flags.flat();
  },
};

function hasNewText({ base, head, path }: ChangedFile): boolean {
  if (!head || head.mode === "submodule" || isBinaryName(path)) return false;
  return head.blob === null || head.blob !== base?.blob;
}

/** Those in any changed file, since a secret that only moves is not new. */
async function secretsOnBase(context: RuleContext): Promise<Set<string>> {
  const paths = context.change.files.flatMap(({ base }) =>
    base && !isBinaryName(base.path) ? [base.path] : [],
  );
  const scans = paths.map(async (path) => {
    const document = await context.read("base", path).catch(() => null);
    return scanForSecrets(
      readingsOf(document)
        .map(({ text }) => text)
        .join("\n"),
    );
  });
  return new Set((await Promise.all(scans)).flat().map(({ value }) => value));
}

/** Appending to a file can mix UTF-8 and UTF-16, and a secret is exposed in either part. */
function readingsOf(document: Document | null): Document[] {
  if (!document) return [];
  const other = document.asUtf8 ?? (document.isBinary ? withoutNuls(document.text) : null);
  return other === null ? [document] : [document, new Document(document.path, other)];
}

async function check(
  file: ChangedFile,
  context: RuleContext,
  oldSecrets: () => Promise<Set<string>>,
): Promise<Flag[]> {
  const { before, after } = await context.readSides(file);
  const scans = readingsOf(after).map(async (reading) => {
    const added = withoutOldLines(reading, before);
    return (await scanForSecrets(added.text)).flatMap((match) => {
      const line = added.lineAt(match.start);
      const level = levelOfSecret(match, file.path, added.line(line), context.roles);
      return level ? [{ ...match, line, level }] : [];
    });
  });
  const found = (await Promise.all(scans)).flat();
  if (found.length === 0) return [];

  const old = await oldSecrets();
  const secrets = onePerMatter(found).filter(({ value }) => !old.has(value));
  secrets.sort((first, second) => rankOf(second.level) - rankOf(first.level));
  return secrets.slice(0, MOST_PER_FILE).map((secret, index) => {
    const rest = index === MOST_PER_FILE - 1 ? secrets.slice(MOST_PER_FILE) : [];
    const more = rest.length > 0 ? ` The file gains ${count(rest.length, "more secret")}.` : "";
    return {
      path: file.path,
      line: secret.line,
      level: secret.level,
      message: `Adds ${describeSecret(secret)}. Anyone who can read this branch can use it.${more}`,
      content: [secret, ...rest].map(({ value }) => value).join("\n"),
      group: { key: `secret:${file.path}`, message: "Adds several secrets to this file." },
    };
  });
}

/**
 * Old lines are left blank, so numbers hold. A key's frame stays, as only its body may be new, and
 * so does the line above a new one, which may hold its name.
 */
function withoutOldLines(after: Document, before: Document | null): Document {
  if (!before) return after;
  const old = new Set(before.lines);
  const isNew = (line: string | undefined) => line !== undefined && !old.has(line);
  const lines = after.lines.map((line, index) =>
    isNew(line) || isNew(after.lines[index + 1]) || line.includes("-----") ? line : "",
  );
  return new Document(after.path, lines.join("\n"));
}
