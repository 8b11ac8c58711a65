import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, visit } from "yaml";
import * as z from "zod/mini";
import { describeError } from "./errors.js";
import { globProblem } from "./written-glob.js";
import { describeSize, LIMITS } from "./limits.js";
import { nearestTo } from "./nearest.js";
import { code } from "./prose.js";
import { parseYamlDocument } from "./yaml-document.js";

export type KeyPath = readonly PropertyKey[];

export interface SettingsProblem {
  line: number;
  /** Such as `waivers[0].expires`. Null where the text is not YAML at all. */
  key: string | null;
  message: string;
  fix?: string;
}

export interface ParsedSettings<Value> {
  /** The top-level keys that are valid. Null where the text could not be parsed. */
  value: Partial<Value> | null;
  problems: SettingsProblem[];
  lineOf: (path: KeyPath) => number;
}

const NO_FENCE = "Remove the Markdown code fence that was copied with it.";

/** One of a few words, in any letter case. */
export function choice<const Word extends string>(words: readonly Word[]) {
  const lowerCased = z.transform((value) =>
    typeof value === "string" ? value.normalize("NFKC").toLowerCase() : value,
  );
  return z.pipe(lowerCased, z.enum(words, `must be one of: ${words.join(", ")}`));
}

/** A list, or a lone item written without brackets. */
export function oneOrMore<Item extends z.ZodMiniType>(item: Item) {
  const listed = z.transform((value) => (typeof value === "string" ? [value] : value));
  return z.pipe(
    listed,
    z
      .array(item, "must be a list")
      .check(z.maxLength(LIMITS.globs, `has more than ${LIMITS.globs} items`)),
  );
}

/** What to write in place of a negated glob depends on the key that holds it. */
export function glob(insteadOfNegation?: string) {
  return z.string("must be a path or glob").check((context) => {
    const message = globProblem(context.value, insteadOfNegation);
    if (message) context.issues.push({ code: "custom", message, input: context.value });
  });
}

/** A mapping that refuses keys it does not know, since a misspelt one would fail silently. */
export function mapping<Shape extends z.core.$ZodLooseShape>(shape: Shape) {
  return z.strictObject(shape, {
    // For unknown keys the message carries the known ones, from which `faultsOf` picks the nearest.
    error: ({ code }) =>
      code === "unrecognized_keys"
        ? Object.keys(shape).join(", ")
        : "must be a mapping of keys to values",
  });
}

/** Reads Remit's own YAML, a policy or a scope block, against a schema whose keys are optional. */
export function parseSettings<Value extends object>(
  text: string,
  schema: z.ZodMiniType<Value>,
): ParsedSettings<Value> {
  const asWritten = parseExactly(text, schema);
  if (asWritten.problems.length === 0) return asWritten;
  // Pasted text brings no-break and invisible spaces, which YAML takes for letters.
  // In a valid file they stay, since a pattern may look for one.
  const respaced = text.replace(/\p{Zs}/gu, " ").replace(/[\u200B\u2060\uFEFF]/g, "");
  return respaced === text ? asWritten : parseExactly(respaced, schema);
}

function parseExactly<Value extends object>(
  text: string,
  schema: z.ZodMiniType<Value>,
): ParsedSettings<Value> {
  const unparsed = (line: number, message: string, fix?: string): ParsedSettings<Value> => ({
    value: null,
    problems: [{ line, key: null, message, fix }],
    lineOf: () => line,
  });
  if (text.length > LIMITS.proseCharacters) {
    return unparsed(1, `is over the limit of ${describeSize(LIMITS.proseCharacters)}`);
  }

  const lineCounter = new LineCounter();
  const document = parseYamlDocument(text, { lineCounter });
  if (!document) return unparsed(1, "is nested too deeply");
  const lineAt = (offset: number) => lineCounter.linePos(offset).line;
  const [syntaxError] = document.errors;
  if (syntaxError) {
    const fix = /^\s*```/.test(text) ? NO_FENCE : undefined;
    return unparsed(lineAt(syntaxError.pos[0]), `is not valid YAML: ${syntaxError.message}`, fix);
  }

  const unquotedGlob = tidyKeysAndFindBareAlias(document);
  if (unquotedGlob !== null) {
    return unparsed(
      lineAt(unquotedGlob),
      "is not valid YAML: put quotes around a glob that starts with *",
    );
  }

  try {
    const data: unknown = document.toJS({ maxAliasCount: LIMITS.yamlAliases }) ?? {};
    return validate(data, schema, (path) => lineAt(offsetOf(document.contents, path)));
  } catch (error) {
    return unparsed(1, `is not valid YAML: ${describeError(error)}`);
  }
}

export function describeProblem({ line, key, message, fix }: SettingsProblem): string {
  return `Line ${line}: ${key === null ? "this" : code(key)} ${message}.${fix ? ` ${fix}` : ""}`;
}

/** Keys count in any letter case, and a key with no value counts as left out. */
function tidyKeysAndFindBareAlias(document: Document): number | null {
  let bareAlias: number | null = null;
  visit(document, {
    Pair(_, { key, value }) {
      if (isScalar(key) && typeof key.value === "string") key.value = key.value.toLowerCase();
      return isScalar(value) && value.value === null ? visit.REMOVE : undefined;
    },
    Scalar(_, scalar) {
      // Without quotes, YAML reads `!infra/**` as a tag on an empty value.
      if (scalar.value === "" && scalar.tag?.startsWith("!")) scalar.value = scalar.tag;
    },
    Alias(_, alias) {
      if (/^[*./]/.test(alias.source)) bareAlias ??= alias.range?.[0] ?? 0;
    },
  });
  return bareAlias;
}

function validate<Value extends object>(
  data: unknown,
  schema: z.ZodMiniType<Value>,
  lineOf: (path: KeyPath) => number,
): ParsedSettings<Value> {
  const parsed = schema.safeParse(data);
  if (parsed.success) return { value: parsed.data, problems: [], lineOf };

  const faults = parsed.error.issues.flatMap(faultsOf);
  const faultyKeys = new Set(faults.map(({ path }) => path[0]));
  const rest = Object.entries(data ?? {}).filter(([key]) => !faultyKeys.has(key));
  return {
    value: faultyKeys.has(undefined)
      ? null
      : (schema.safeParse(Object.fromEntries(rest)).data ?? null),
    problems: faults.map(({ path, ...fault }) => ({
      ...fault,
      line: lineOf(path),
      key: keyName(path),
    })),
    lineOf,
  };
}

function faultsOf(issue: z.core.$ZodIssue): { path: KeyPath; message: string; fix?: string }[] {
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => {
      const guess = nearestTo(key, issue.message.split(", "));
      const fix = guess === null ? `Use one of: ${issue.message}.` : `Did you mean ${code(guess)}?`;
      return { path: [...issue.path, key], message: "is not a known key", fix };
    });
  }
  const cause = issue.code === "invalid_key" ? issue.issues[0] : undefined;
  return [{ path: issue.path, message: cause?.message ?? issue.message }];
}

export function keyName(path: KeyPath): string | null {
  const parts = path.map((part) => (typeof part === "number" ? `[${part}]` : `.${String(part)}`));
  return path.length > 0 ? parts.join("").replace(/^\./, "") : null;
}

/** Where a key stands, or the nearest thing around it if it is missing. */
function offsetOf(root: unknown, path: KeyPath): number {
  let node = root;
  let offset = 0;
  for (const part of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => String(key) === part) : undefined;
    const item = isSeq(node) ? node.items[Number(part)] : undefined;
    const marker = pair?.key ?? item;
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
    node = pair ? pair.value : item;
  }
  return offset;
}
