import { graphql, type GraphQLError } from "graphql";
import { z } from "zod";
import { TypedError } from "../graphql/connection.js";
import { queryNode } from "../graphql/nodes.js";
import { schema } from "../graphql/schema.js";
import { requireToken } from "./access.js";
import { readBody, type Api } from "./http.js";

const graphqlRequest = z.object({
  query: z.string(),
  variables: z.record(z.string(), z.unknown()).nullish(),
  operationName: z.string().nullish(),
});

function errorView(error: GraphQLError) {
  const type = error.originalError instanceof TypedError ? error.originalError.type : undefined;
  return { type, ...error.toJSON() };
}

export function graphqlRoutes(api: Api): void {
  api.post("/graphql", async (call) => {
    const viewer = requireToken(call);
    const { query, variables, operationName } = await readBody(call, graphqlRequest);
    const { data, errors } = await graphql({
      schema,
      source: query,
      rootValue: queryNode(call.var.world, viewer),
      variableValues: variables,
      operationName,
    });
    return call.json({ data, errors: errors?.map(errorView) });
  });
}
