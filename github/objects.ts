import { inBatches } from "../core/collections.js";
import type { GitHub, RepositoryName } from "./client.js";

/** Well inside GraphQL's ten seconds, by others' reports. */
const OBJECTS_PER_QUERY = 100;

/**
 * Looks up many git objects in few requests, and gives `selection` of each, or null.
 * Names travel as variables, so a path can never become part of the query.
 */
export async function queryObjects<Fields>(
  github: GitHub,
  repository: RepositoryName,
  names: readonly string[],
  selection: string,
): Promise<(Fields | null)[]> {
  const batches = inBatches(names, OBJECTS_PER_QUERY).map(async (batch) => {
    const aliases = batch.map((_, index) => `o${index}`);
    const query = `
      query Objects($owner: String!, $repo: String!, ${aliases.map((alias) => `$${alias}: String!`).join(", ")}) {
        repository(owner: $owner, name: $repo) {
          ${aliases.map((alias) => `${alias}: object(expression: $${alias}) { ${selection} }`).join("\n")}
        }
      }`;
    const { owner, repo } = repository;
    const variables = {
      owner,
      repo,
      ...Object.fromEntries(aliases.map((alias, index) => [alias, batch[index]])),
    };
    const data = await github.query<{ repository: Record<string, Fields | null> }>(
      query,
      variables,
    );
    return aliases.map((alias) => data.repository[alias] ?? null);
  });
  return (await Promise.all(batches)).flat();
}
