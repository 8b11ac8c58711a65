// Checks what the tests sent to the stand-in, and what it answered, against GitHub's published
// REST description and GraphQL schema. They are too large to be dependencies of the project.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSchema } from "graphql";
import { schema as standInSchema } from "../stand-in/graphql/schema.js";
import type { Exchange } from "../stand-in/traffic.js";
import { checkTraffic, type GitHubContract } from "./contract.js";
import { subsetProblems } from "./graphql-contract.js";
import type { Description } from "./openapi.js";

const USAGE = `Usage: tsx test/contract/check-traffic.ts TRAFFIC_FOLDER PACKAGES_FOLDER

Fill PACKAGES_FOLDER first:
  npm install --prefix PACKAGES_FOLDER @octokit/openapi@24.0.0 @octokit/graphql-schema@16.0.0`;

function loadContract(packages: string): GitHubContract {
  const read = (path: string) => readFileSync(join(packages, path), "utf8");
  return {
    rest: JSON.parse(read("openapi/generated/api.github.com.json")) as Description,
    // GitHub's schema breaks rules of the specification that have no bearing on queries.
    graphql: buildSchema(read("graphql-schema/schema.graphql"), { assumeValid: true }),
  };
}

function* readTraffic(folder: string): Generator<Exchange> {
  const files = existsSync(folder) ? readdirSync(folder) : [];
  for (const file of files.filter((name) => name.endsWith(".jsonl"))) {
    const lines = readFileSync(join(folder, file), "utf8").split("\n");
    for (const line of lines.filter(Boolean)) yield JSON.parse(line) as Exchange;
  }
}

function main([trafficFolder, packagesFolder]: string[]): number {
  const packages = packagesFolder && join(packagesFolder, "node_modules", "@octokit");
  if (!trafficFolder || !packages || !existsSync(packages)) {
    console.error(USAGE);
    return 2;
  }
  const github = loadContract(packages);
  const traffic = checkTraffic(github, readTraffic(trafficFolder));
  const problems = [...subsetProblems(github.graphql, standInSchema), ...traffic.problems];
  for (const problem of problems) console.error(problem);
  console.log(`Exchanges checked: ${traffic.checked}. Problems: ${problems.length}.`);
  return problems.length === 0 ? 0 : 1;
}

process.exitCode = main(process.argv.slice(2));
