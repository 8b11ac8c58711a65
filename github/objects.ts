import { inBatches } from "../core/collections.js";
import { type BatchQuery, queryBatch } from "./batches.js";
import type { GitHub, RepositoryName } from "./client.js";

/** Inside GraphQL's ten seconds, by others' reports. A batch that is not gets split. */
const OBJECTS_PER_QUERY = 100;

interface Objects<Fields> {
  repository: Record<string, Fields | null>;
}

/**
 * Looks up many git objects in few requests, and gives `selection` of each: null if there is no
 * such object, and an error if GitHub failed to say.
 */
export async function queryObjects<Fields>(
  github: GitHub,
  repository: RepositoryName,
  names: readonly string[],
  selection: string,
): Promise<(Fields | null | Error)[]> {
  const query: BatchQuery<string, Objects<Fields>, Fields | null> = {
    requestFor: (batch) => objectsRequest(repository, batch, selection),
    answersIn: (data, batch) => batch.map((_, index) => data.repository[`o${index}`] ?? null),
  };
  const batches = inBatches(names, OBJECTS_PER_QUERY);
  return (await Promise.all(batches.map((batch) => queryBatch(github, batch, query)))).flat();
}

/** Where the bytes of an object are kept between reviews. */
export function contentKeyOf(objectName: string): string {
  return `content ${objectName}`;
}

/** One blob's exact bytes, in a request of its own. */
export async function fetchBlob(
  github: GitHub,
  repository: RepositoryName,
  blob: string,
): Promise<Buffer> {
  const { data } = await github.api.rest.git.getBlob({ ...repository, file_sha: blob });
  return Buffer.from(data.content, "base64");
}

/** Names travel as variables, so a path can never become part of the query. */
function objectsRequest({ owner, repo }: RepositoryName, names: string[], selection: string) {
  const aliases = names.map((_, index) => `o${index}`);
  const query = `
    query Objects($owner: String!, $repo: String!, ${aliases.map((alias) => `$${alias}: String!`).join(", ")}) {
      repository(owner: $owner, name: $repo) {
        ${aliases.map((alias) => `${alias}: object(expression: $${alias}) { ${selection} }`).join("\n")}
      }
    }`;
  const values = Object.fromEntries(aliases.map((alias, index) => [alias, names[index]]));
  return { query, variables: { owner, repo, ...values } };
}
