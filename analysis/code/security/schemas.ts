import type { Program } from "../program.js";
import { valueOf } from "../resolve.js";
import type { Node } from "../tree.js";
import { dottedNameOf, lastNameOf, stringOf } from "../walk.js";

const HARMLESS_TYPE =
  /^(number|boolean|bigint|bool|u?int\d*|float\d*|byte|rune|None|null|undefined|UUID|uuid\.UUID|Decimal|[Dd]ate(time)?|time\.\w+|Literal\[.*\]|(["']).*\3|\d+|context\.Context)$/s;
const HARMLESS_RULE =
  /\.(number|boolean|bigint|int|enum|nativeEnum|literal|uuid|cuid2?|ulid|date|datetime|regex)\(\)/;
const LONGEST_TYPE = 2000;

/** A type that holds no free text: a number, a flag or one of some fixed words. */
export function isHarmlessType(program: Program, type: string | null): boolean {
  if (type === null || type.length > LONGEST_TYPE) return false;
  const bare = type.replace(/^(?:Optional|Annotated)\[(\w+(?:\[[^\]]*\])?)[,\]].*/s, "$1");
  return bare
    .split("|")
    .every((part) => HARMLESS_TYPE.test(part.trim()) || isEnum(program, part.trim()));
}

function isEnum(program: Program, name: string): boolean {
  const declaration = program.topLevelVariable(name)?.declaration;
  return (
    declaration?.kind === "class" &&
    declaration.bases.some((base) => lastNameOf(base)?.endsWith("Enum"))
  );
}

/** The harmless fields of a type that is written in place, as in `{ port: number }`. */
export function harmlessFieldsOfType(type: string | null): string[] {
  const fields =
    type?.slice(0, LONGEST_TYPE).matchAll(/\b(\w+)\??: (?:number|boolean)\b(?! \| string)/g) ?? [];
  return [...fields].flatMap(([, name]) => name ?? []);
}

/** The fields that a zod schema, or a record of them, limits to numbers, flags or fixed forms. */
export function harmlessFieldsOfSchema(program: Program, schema: Node, depth = 4): string[] {
  const value = valueOf(program, schema);
  if (depth === 0) return [];
  if (value.kind === "member") return harmlessFieldsOfSchema(program, value.object, depth - 1);
  if (value.kind === "call") {
    const inner = lastNameOf(value.callee) === "object" ? value.args[0] : value.callee;
    return inner ? harmlessFieldsOfSchema(program, inner, depth - 1) : [];
  }
  if (value.kind !== "record") return [];
  return value.entries.flatMap((entry) => {
    if (entry.kind !== "pair") return [];
    const key = stringOf(entry.key) ?? "";
    if (HARMLESS_RULE.test(dottedNameOf(valueOf(program, entry.value)) ?? "")) return [key];
    return /^(inputSchema|parameters|schema|args)$/.test(key)
      ? harmlessFieldsOfSchema(program, entry.value, depth - 1)
      : [];
  });
}
