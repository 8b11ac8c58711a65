// What a file's flows need of other files: the helpers that it calls and the schemas that it applies.
import { likelyDefinition } from "../../project/definitions.js";
import type { Project } from "../../project/index.js";
import type { Program } from "../../syntax/program.js";
import { qualifiedNameOf } from "../../syntax/resolve.js";
import type { FunctionNode, Node } from "../../syntax/tree.js";
import { functionOf } from "../../taint/callees.js";
import { factsOf } from "./calls.js";
import { handlersOf } from "./entry-points.js";
import type { SecurityFlow } from "./flows.js";
import { SOURCE_KINDS } from "./weaknesses.js";
import { schemaAppliedBy } from "./parsing.js";
import { type ImportLookup, SchemaReader } from "./schemas.js";

export interface ImportedFunction {
  program: Program;
  definition: FunctionNode;
}

export interface ImportedValue {
  program: Program;
  value: Node;
}

/** Null for what a library or the file itself defines. `UnreadableError` if its file does not parse. */
async function importedValue(
  program: Program,
  node: Node,
  project: Project,
): Promise<ImportedValue | null> {
  const referent = await project.definitionOf(program, node);
  if (referent.kind === "unknown" && referent.failure) throw referent.failure;
  const found = likelyDefinition(referent);
  const isElsewhere = found && found.path !== program.document.path;
  return isElsewhere ? { program: found.program, value: found.node } : null;
}

export function isRemoteArgument({ sink, source }: SecurityFlow): boolean {
  return sink.weakness === "call-argument" && SOURCE_KINDS[source.kind].trust === "remote";
}

/** By call, the functions of other files that hostile input is passed to. */
export async function findHelpers(
  program: Program,
  flows: SecurityFlow[],
  project: Project,
): Promise<Map<Node, ImportedFunction>> {
  const calls = new Set(flows.filter(isRemoteArgument).map(({ at }) => at));
  const found = await Promise.all(
    [...calls].map(async (call) => {
      const callee = call.kind === "call" && (await importedValue(program, call.callee, project));
      const definition = callee && functionOf(callee.program, callee.value);
      return definition ? [[call, { program: callee.program, definition }] as const] : [];
    }),
  );
  return new Map(found.flat());
}

/** The schemas of other files that this file checks input against. Null if there is none. */
export async function findSchemas(
  program: Program,
  project: Project,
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
  const nodes = names.size > 0 ? program.nodes : [];
  const byName = new Map(nodes.map((node) => [qualifiedNameOf(program, node), node]));
  const lookUps = [...names].map(async (name) => {
    const node = byName.get(name);
    return [name, node && (await importedValue(program, node, project))] as const;
  });
  const values = new Map(await Promise.all(lookUps));
  return [...values.values()].some(Boolean) ? (name) => values.get(name) : null;
}
