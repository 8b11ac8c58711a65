import type { GraphQLSchema } from "graphql";
import { isOfTheSite } from "../stand-in/model/edition.js";
import type { Exchange } from "../stand-in/traffic.js";
import { queryProblems } from "./graphql-contract.js";
import type { Description } from "./openapi.js";
import { RestContract } from "./rest-contract.js";

/** What GitHub assumes when a request names no version. */
const DEFAULT_API_VERSION = "2022-11-28";

export interface GitHubContract {
  rest: Description;
  graphql: GraphQLSchema;
}

/** Checks every exchange, and names each distinct problem once. No traffic is a problem too. */
export function checkTraffic(github: GitHubContract, traffic: Iterable<Exchange>) {
  const restByVersion = new Map<string, RestContract>();
  const problemsOf = (exchange: Exchange) => {
    if (isOfTheSite(exchange.path)) return [];
    if (exchange.path === "/graphql") return queryProblems(github.graphql, exchange);
    const version = exchange.apiVersion ?? DEFAULT_API_VERSION;
    const rest = restByVersion.get(version) ?? new RestContract(github.rest, version);
    restByVersion.set(version, rest);
    return rest.problems(exchange);
  };

  const problems = new Set<string>();
  let checked = 0;
  for (const exchange of traffic) {
    checked += 1;
    for (const problem of problemsOf(exchange)) problems.add(problem);
  }
  if (checked === 0) problems.add("No traffic. Run the tests with REMIT_TRAFFIC_DIR set first.");
  return { checked, problems: [...problems] };
}
