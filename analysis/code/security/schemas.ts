import { isAmong } from "../../models/names.js";
import type { ImportedValue } from "./known-imports.js";
import type { Program } from "../../syntax/program.js";
import { qualifiedNameOf, valueOf } from "../../syntax/resolve.js";
import type { Node } from "../../syntax/tree.js";
import { lastNameOf, receiverOf, stringOf } from "../../syntax/walk.js";

const CONSTANT_TYPE = /^((["']).*\2|\d+)$/s;
const LONGEST_TYPE = 2000;
/** Constants may refer to each other, so reading one schema stops after this many nodes. */
const MOST_SCHEMA_NODES = 2000;

/** What a qualified name that is imported from another file stands for, where that is known. */
export type ImportLookup = (name: string) => ImportedValue | null | undefined;

/** A type that holds no free text: a number, a flag or one of some fixed words. */
export function isHarmlessType(program: Program, type: string | undefined): boolean {
  if (type === undefined || type.length > LONGEST_TYPE) return false;
  const { models } = program;
  const [, wrapper = "", wrapped = ""] = /^(\w+)\[(\w+(?:\[[^\]]*\])?)[,\]]/.exec(type) ?? [];
  const bare = isAmong(wrapper, models["wrapper-types"]) ? wrapped : type;
  return bare.split("|").every((part) => {
    const name = part.trim().replace(/\s+/g, " ");
    const declaration = program.topLevelVariable(name)?.declaration;
    const bases = declaration?.kind === "class" ? declaration.bases : [];
    const isEnum = bases.some((base) => isAmong(lastNameOf(base) ?? "", models["enum-types"]));
    return isEnum || CONSTANT_TYPE.test(name) || isAmong(name, models["harmless-types"]);
  });
}

/** The harmless fields of a type that is written in place, as in `{ port: number }`, or of a class. */
export function harmlessFieldsOfType(program: Program, type: string | undefined): string[] {
  const model = program.topLevelVariable(type ?? "")?.declaration;
  if (model?.kind === "class") {
    return model.members.flatMap((member) =>
      member.kind === "assign" && isHarmlessType(program, member.type?.text)
        ? (lastNameOf(member.target) ?? [])
        : [],
    );
  }
  const fields =
    type?.slice(0, LONGEST_TYPE).matchAll(/\b(\w+)\??: (?:number|boolean)\b(?! \| string)/g) ?? [];
  return [...fields].flatMap(([, name]) => name ?? []);
}

/** Reads a schema that is built by calls, as in `object({ id: number() })`, through constants and one import. */
export class SchemaReader {
  #nodesLeft = MOST_SCHEMA_NODES;

  constructor(
    private readonly program: Program,
    private readonly lookUp: ImportLookup = () => null,
  ) {}

  /** Whether it accepts only numbers, flags, fixed words or a strict format such as a UUID. */
  isHarmless(schema: Node): boolean {
    if (this.#nodesLeft-- <= 0) return false;
    const value = valueOf(this.program, schema);
    if (value.kind === "list") return value.items.every((item) => this.isHarmless(item));
    if (value.kind !== "call") {
      const imported = this.#imported(value);
      return imported !== null && new SchemaReader(imported.program).isHarmless(imported.value);
    }
    const rule = lastNameOf(value.callee) ?? "";
    const { models } = this.program;
    const receiver = receiverOf(value);
    const [inner] = value.args;
    if (isAmong(rule, models["harmless-schemas"])) return true;
    if (inner && isAmong(rule, models["wrapper-schemas"])) return this.isHarmless(inner);
    if (inner && isAmong(rule, models["alternative-schemas"]) && !this.isHarmless(inner))
      return false;
    return receiver !== null && this.isHarmless(receiver);
  }

  /** Each field that it names, and whether that field is harmless. */
  fieldsOf(schema: Node): Map<string, boolean> {
    return new Map(this.#fields(schema));
  }

  harmlessFieldsOf(schema: Node): string[] {
    return [...this.fieldsOf(schema)].flatMap(([field, isHarmless]) => (isHarmless ? field : []));
  }

  #fields(schema: Node | null | undefined): [string, boolean][] {
    if (!schema || this.#nodesLeft-- <= 0) return [];
    const value = valueOf(this.program, schema);
    const { models } = this.program;
    switch (value.kind) {
      case "member":
        return this.#fields(value.object);
      case "spread":
        return this.#fields(value.value);
      case "call": {
        const addsFields = isAmong(lastNameOf(value.callee) ?? "", models["object-schemas"]);
        return [...this.#fields(value.callee), ...(addsFields ? this.#fields(value.args[0]) : [])];
      }
      case "record":
        return value.entries.flatMap((entry) => this.#fields(entry));
      case "pair": {
        const key = stringOf(value.key) ?? "";
        const nested = isAmong(key, models["schema-keys"]) ? this.#fields(value.value) : [];
        return [[key, this.isHarmless(value.value)], ...nested];
      }
      default: {
        const imported = this.#imported(value);
        return imported ? [...new SchemaReader(imported.program).fieldsOf(imported.value)] : [];
      }
    }
  }

  #imported(node: Node): ImportedValue | null {
    const name = qualifiedNameOf(this.program, node);
    return name === null ? null : (this.lookUp(name) ?? null);
  }
}
