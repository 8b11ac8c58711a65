import type { Program } from "../../syntax/program.js";
import { type FlowSummary, EVERY_WEAKNESS } from "../../taint/model.js";
import type { Node } from "../../syntax/tree.js";
import type { CallFacts } from "./calls.js";
import { type ImportLookup, SchemaReader } from "./schemas.js";

const PARSERS = /^(safeParse|parse)(Async)?$/;
const SCHEMA_NAME = /schema|args|params|input|^object$/i;
const ZOD = /^(z|zod(\/\w+)?)\./;

/** The schema that a call such as `Body.parse(req.body)` may check its argument against. */
export function schemaAppliedBy({ call, method, receiver }: CallFacts): Node | null {
  return PARSERS.test(method) && call.args.length > 0 ? receiver : null;
}

/** What checking a value against a zod schema does to it. Null for any other call. */
export function parsingSummary(
  program: Program,
  facts: CallFacts,
  lookUp?: ImportLookup,
): FlowSummary | null {
  const { call, name, method, owner } = facts;
  const schema = schemaAppliedBy(facts);
  const [subject] = call.args;
  if (!schema || !subject) return null;
  const reader = new SchemaReader(program, lookUp);
  const fields = reader.fieldsOf(schema);
  if (fields.size === 0 && !SCHEMA_NAME.test(owner) && !ZOD.test(name)) return null;
  if (reader.isHarmless(schema))
    return { passes: [{ node: subject }], clears: [EVERY_WEAKNESS], isDefence: true };

  const harmless = [...fields.keys()].filter((field) => fields.get(field));
  const ensures = harmless.map((field) => ({
    subject,
    field,
    holdsWhen: true,
    clears: [EVERY_WEAKNESS],
    defence: call,
  }));
  const keepsShape = method.startsWith("parse");
  // `safeParse` returns the fields under `data`.
  const passes =
    keepsShape || harmless.length === 0
      ? [{ node: subject }]
      : [...fields].map(([field, isHarmless]) => ({
          node: subject,
          into: ["data", field],
          clears: isHarmless ? [EVERY_WEAKNESS] : [],
        }));
  return { passes, keepsShape, clears: ["nosql"], ensures };
}
