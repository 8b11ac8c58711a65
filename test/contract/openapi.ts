export interface Parameter {
  name: string;
  in: string;
  required?: boolean;
  schema: object;
}

export interface Reference {
  $ref: string;
}

export interface Payload {
  required?: boolean;
  content?: Record<string, { schema?: object } | undefined>;
}

export interface Operation {
  operationId: string;
  parameters?: (Parameter | Reference)[];
  requestBody?: Payload;
  responses: Record<string, Payload | Reference | undefined>;
}

/** The parts of an OpenAPI 3.0 description that the check reads. */
export interface Description {
  paths: Record<string, Record<string, Operation | undefined>>;
  components?: object;
}

interface BreakingChange {
  version: string;
  patch: unknown;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** JSON Merge Patch (RFC 7396), where null removes a key. */
function mergePatch(target: unknown, patch: unknown): unknown {
  if (!isObject(patch)) return patch;
  const merged = new Map(Object.entries(isObject(target) ? target : {}));
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) merged.delete(key);
    else merged.set(key, mergePatch(merged.get(key), value));
  }
  return Object.fromEntries(merged);
}

/** OpenAPI's `nullable` also widens an enum or a combination, which Ajv's does not. */
function allowNull(node: Record<string, unknown>): object {
  const { nullable, ...schema } = node;
  if (typeof nullable !== "boolean") return node;
  if (!nullable) return schema;
  return { if: { type: "null" }, else: schema };
}

/** The description has an installation's account be a user and an enterprise. It is one of them. */
function mendAccount(node: Record<string, unknown>): Record<string, unknown> {
  const { allOf, ...schema } = node;
  const isAccount =
    Array.isArray(allOf) &&
    allOf.some((part) => isObject(part) && part.$ref === "#/components/schemas/enterprise");
  return isAccount ? { ...schema, anyOf: allOf } : node;
}

function convert(node: unknown, version: string): unknown {
  if (Array.isArray(node)) return node.map((item) => convert(item, version));
  if (!isObject(node)) return node;
  const { "x-github-breaking-changes": changes = [], ...original } = node;
  const patched = (changes as BreakingChange[])
    .filter((change) => change.version <= version)
    .reduce<unknown>((current, change) => mergePatch(current, change.patch), original);
  if (!isObject(patched)) return undefined;
  const entries = Object.entries(patched).map(([key, value]) => [key, convert(value, version)]);
  return allowNull(mendAccount(Object.fromEntries(entries) as Record<string, unknown>));
}

/** The description as it stands for one API version, with schemas that Ajv can compile. */
export function descriptionAt({ paths, components }: Description, version: string): Description {
  return convert({ paths, components }, version) as Description;
}

export function dereference<Target extends object>(
  description: Description,
  value: Target | Reference,
): Target {
  if (!("$ref" in value)) return value;
  const keys = value.$ref.split("/").slice(1);
  const step = (node: unknown, key: string) => (isObject(node) ? node[key] : undefined);
  return keys.reduce<unknown>(step, description) as Target;
}
