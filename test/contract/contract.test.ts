import { expect, test } from "@jest/globals";
import { buildSchema } from "graphql";
import type { Exchange } from "../stand-in/traffic.js";
import { checkTraffic } from "./contract.js";
import { subsetProblems } from "./graphql-contract.js";

const json = (schema: object) => ({ content: { "application/json": { schema } } });

const note = {
  type: "object",
  required: ["id", "assignee"],
  properties: { id: { type: "integer" }, assignee: { enum: ["maintainer"], nullable: true } },
  "x-github-breaking-changes": [{ version: "2026-03-10", patch: { required: ["id"] } }],
};

const createNote = {
  operationId: "notes/create",
  parameters: [{ name: "number", in: "path", required: true, schema: { type: "integer" } }],
  requestBody: { required: true, ...json({ type: "object", required: ["body"] }) },
  responses: { 201: json({ $ref: "#/components/schemas/note" }) },
};

const github = {
  rest: { paths: { "/notes/{number}": { post: createNote } }, components: { schemas: { note } } },
  graphql: buildSchema("type Query { login: String!, name: String }"),
};

const good: Exchange = {
  method: "POST",
  path: "/notes/1",
  query: {},
  body: { body: "Text" },
  status: 201,
  response: { id: 1, assignee: null },
};

function problemsWith(change: Partial<Exchange>) {
  return checkTraffic(github, [{ ...good, ...change }]).problems;
}

test.each([
  ["a valid exchange", {}],
  ["a bad request that was rejected", { body: {}, status: 422 }],
  ["a field dropped by the API version", { apiVersion: "2026-03-10", response: { id: 1 } }],
  ["a valid query", { path: "/graphql", body: { query: "{ login }" } }],
])("accepts %s", (_, change) => {
  expect(problemsWith(change)).toEqual([]);
});

test.each([
  [{ path: "/other" }, "no such operation"],
  [{ path: "/notes/first" }, "path number must be integer"],
  [{ query: { page: "2" } }, "query page is not a parameter"],
  [{ body: {} }, "required property 'body'"],
  [{ response: { id: 1 } }, "required property 'assignee'"],
  [{ status: 200 }, "status 200 is not documented"],
  [{ status: 500 }, "the stand-in failed"],
  [{ path: "/graphql", body: { query: "{ invented }" } }, 'Cannot query field "invented"'],
])("rejects %j", (change, problem) => {
  expect(problemsWith(change)).toEqual([expect.stringContaining(problem)]);
});

test("rejects a run with no traffic", () => {
  expect(checkTraffic(github, []).problems).toEqual([expect.stringContaining("No traffic")]);
});

test.each([
  ["login: String!", 0],
  ["login: String", 1],
  ["name: String!", 1],
  ["name(after: String): String", 1],
  ["invented: String", 1],
])("a schema with the field `%s` differs from GitHub's in %i ways", (field, count) => {
  const problems = subsetProblems(github.graphql, buildSchema(`type Query { ${field} }`));
  expect(problems).toHaveLength(count);
});
