import { Ajv, type ValidateFunction } from "ajv";
import formats from "ajv-formats";
import type { Exchange } from "../stand-in/traffic.js";
import { dereference, descriptionAt } from "./openapi.js";
import type { Description, Operation, Parameter, Payload } from "./openapi.js";

interface Route {
  method: string;
  pattern: RegExp;
  literalLength: number;
  operation: Operation;
}

const PLACEHOLDER = /\{([^}]+)\}/g;
const JSON_TYPE = "application/json";

function routesOf(description: Description): Route[] {
  const routes = Object.entries(description.paths).flatMap(([template, operations]) => {
    const source = template
      .replaceAll(".", "\\.")
      .replace(PLACEHOLDER, (_, name: string) => `(?<${name.replaceAll("-", "_")}>[^/]+)`);
    const pattern = new RegExp(`^${source}$`);
    const literalLength = template.replace(PLACEHOLDER, "").length;
    return Object.entries(operations).flatMap(([method, operation]) =>
      operation ? [{ method: method.toUpperCase(), pattern, literalLength, operation }] : [],
    );
  });
  // The most specific first, so that `/pulls/comments` is not read as `/pulls/{pull_number}`.
  return routes.sort((a, b) => b.literalLength - a.literalLength);
}

/** Validates values against schemas that refer to the description's components. */
class SchemaChecker {
  private readonly ajv: Ajv;
  private readonly compiled = new Map<object, ValidateFunction>();

  constructor({ components }: Description, options: { coerceTypes: boolean }) {
    this.ajv = new Ajv({ ...options, strict: false, validateSchema: false, logger: false });
    formats.default(this.ajv);
    this.ajv.addSchema({ components: referringToGitHub(components ?? {}) }, "github");
  }

  problems(subject: string, schema: object, value: unknown): string[] {
    const validate = this.compiled.get(schema) ?? this.ajv.compile(referringToGitHub(schema));
    this.compiled.set(schema, validate);
    const error = validate(value) ? undefined : validate.errors?.[0];
    return error ? [`${subject}${error.instancePath} ${error.message ?? "is invalid"}`] : [];
  }
}

function referringToGitHub(schema: object): object {
  return JSON.parse(JSON.stringify(schema).replaceAll('"$ref":"#/', '"$ref":"github#/')) as object;
}

/** GitHub's REST description at one API version. */
export class RestContract {
  private readonly description: Description;
  private readonly routes: Route[];
  private readonly json: SchemaChecker;
  /** Path and query values arrive as text, whatever their declared type. */
  private readonly text: SchemaChecker;

  constructor(description: Description, version: string) {
    this.description = descriptionAt(description, version);
    this.routes = routesOf(this.description);
    this.json = new SchemaChecker(this.description, { coerceTypes: false });
    this.text = new SchemaChecker(this.description, { coerceTypes: true });
  }

  problems(exchange: Exchange): string[] {
    const { method, path, status } = exchange;
    const route = this.routes.find((each) => each.method === method && each.pattern.test(path));
    if (!route) return [`${method} ${path}: GitHub has no such operation`];

    const wasRejected = status >= 400 && status < 500;
    const problems = [
      ...(wasRejected ? [] : this.parameterProblems(route, exchange)),
      ...(wasRejected ? [] : this.bodyProblems(route.operation, exchange)),
      ...this.responseProblems(route.operation, exchange, wasRejected),
    ];
    return problems.map((problem) => `${route.operation.operationId}: ${problem}`);
  }

  private parameterProblems({ operation, pattern }: Route, { path, query }: Exchange): string[] {
    const declared = (operation.parameters ?? []).map((parameter) =>
      dereference<Parameter>(this.description, parameter),
    );
    const unknown = Object.keys(query)
      .filter((name) => !declared.some((each) => each.in === "query" && each.name === name))
      .map((name) => `query ${name} is not a parameter`);

    const inPath = pattern.exec(path)?.groups ?? {};
    const invalid = declared.flatMap(({ name, in: place, required, schema }) => {
      const value = place === "path" ? inPath[name.replaceAll("-", "_")] : query[name];
      if (value === undefined) return required ? [`${place} ${name} is missing`] : [];
      return this.text.problems(`${place} ${name}`, schema, value);
    });
    return [...unknown, ...invalid];
  }

  private bodyProblems({ requestBody }: Operation, { body }: Exchange): string[] {
    if (body === undefined) return requestBody?.required ? ["body is missing"] : [];
    const schema = requestBody?.content?.[JSON_TYPE]?.schema;
    return schema ? this.json.problems("body", schema, body) : ["takes no body"];
  }

  private responseProblems(operation: Operation, exchange: Exchange, wasRejected: boolean) {
    const { status, response } = exchange;
    if (status >= 500) return [`the stand-in failed with status ${status}`];
    const documented = operation.responses[status];
    // GitHub lists only some of the refusals that each operation can give.
    if (!documented) return wasRejected ? [] : [`status ${status} is not documented`];
    const schema = dereference<Payload>(this.description, documented).content?.[JSON_TYPE]?.schema;
    if (!schema || response === undefined) return [];
    return this.json.problems(`response ${status} `, schema, response);
  }
}
