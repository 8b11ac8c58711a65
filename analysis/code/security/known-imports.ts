import type { ImportedFunction, ImportFinder } from "../imports.js";
import type { Program } from "../../syntax/program.js";
import type { Node } from "../../syntax/tree.js";
import { factsOf } from "./calls.js";
import { handlersOf } from "./entry-points.js";
import type { SecurityFlow } from "./flows.js";
import { SOURCE_KINDS } from "./weaknesses.js";
import { schemaAppliedBy } from "./parsing.js";
import { type ImportLookup, SchemaReader } from "./schemas.js";

export function isRemoteArgument({ sink, source }: SecurityFlow): boolean {
  return sink.weakness === "call-argument" && SOURCE_KINDS[source.kind].trust === "remote";
}

/** By call, the functions of other files that hostile input is passed to. */
export async function findHelpers(
  program: Program,
  flows: SecurityFlow[],
  finder: ImportFinder,
): Promise<Map<Node, ImportedFunction>> {
  const calls = new Set(flows.filter(isRemoteArgument).map(({ at }) => at));
  const found = await Promise.all(
    [...calls].map(async (call) => {
      const helper = call.kind === "call" && (await finder.find(factsOf(program, call).name));
      return helper ? [[call, helper] as const] : [];
    }),
  );
  return new Map(found.flat());
}

/** The schemas of other files that this file checks input against. Null if there is none. */
export async function findSchemas(
  program: Program,
  finder: ImportFinder,
): Promise<ImportLookup | null> {
  const schemas = [
    ...[...handlersOf(program).values()].flatMap((handler) => handler.schemas),
    ...program
      .all("call")
      .flatMap((call) => schemaAppliedBy(program, factsOf(program, call)) ?? []),
  ];
  // Reading the schemas once shows which imports they need.
  const names = new Set<string>();
  const noteName = (name: string) => {
    names.add(name);
    return null;
  };
  for (const schema of schemas) new SchemaReader(program, noteName).fieldsOf(schema);
  const values = new Map(
    await Promise.all(
      [...names].map(async (name) => [name, await finder.findValue(name)] as const),
    ),
  );
  return [...values.values()].some(Boolean) ? (name) => values.get(name) : null;
}
