import type { GitHub } from "./client.js";

const QUERY = "query Viewer { viewer { databaseId } }";

const answers = new WeakMap<GitHub, number | null>();

/**
 * The id of the account that the token writes as: for an installation, its bot. That needs no
 * `GET /user`, which installations lack. Null if GitHub refuses to say.
 */
export async function viewerIdOf(github: GitHub): Promise<number | null> {
  if (!answers.has(github)) answers.set(github, await readViewerId(github));
  return answers.get(github) ?? null;
}

async function readViewerId(github: GitHub): Promise<number | null> {
  try {
    const { viewer } = await github.query<{ viewer: { databaseId: number | null } }>(QUERY, {});
    return viewer.databaseId;
  } catch (error) {
    const { errors } = error as { errors?: { type?: string }[] };
    if (errors?.every(({ type }) => type === "FORBIDDEN")) return null;
    throw error;
  }
}
