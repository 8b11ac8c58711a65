import * as z from "zod/mini";
import type { GitHub, RepositoryName } from "./client.js";
import type { PullAddress } from "./read/pull-request.js";

/** What a list shows of a pull request. Webhooks and the REST API give it in the same shape. */
export interface PullStatus {
  number: number;
  title: string;
  url: string;
  author: string | null;
  state: "open" | "closed" | "merged";
  isDraft: boolean;
  head: string;
  openedAt: string;
  updatedAt: string;
  closedAt: string | null;
}

const pullFields = z.object({
  number: z.int(),
  title: z.string(),
  html_url: z.string(),
  user: z.nullable(z.object({ login: z.string() })),
  state: z.enum(["open", "closed"]),
  draft: z.optional(z.boolean()),
  head: z.object({ sha: z.string() }),
  created_at: z.string(),
  updated_at: z.string(),
  closed_at: z.nullable(z.string()),
  merged_at: z.nullable(z.string()),
});

export function pullStatusOf(fields: unknown): PullStatus {
  const pull = pullFields.parse(fields);
  return {
    number: pull.number,
    title: pull.title,
    url: pull.html_url,
    author: pull.user?.login ?? null,
    state: pull.merged_at === null ? pull.state : "merged",
    isDraft: pull.draft ?? false,
    head: pull.head.sha,
    openedAt: pull.created_at,
    updatedAt: pull.updated_at,
    closedAt: pull.closed_at,
  };
}

export async function readPullStatus(
  github: GitHub,
  { repository, number }: PullAddress,
): Promise<PullStatus> {
  const { data } = await github.api.rest.pulls.get({ ...repository, pull_number: number });
  return pullStatusOf(data);
}

export function listOpenPulls({ api }: GitHub, repository: RepositoryName): Promise<PullStatus[]> {
  const query = { ...repository, state: "open", per_page: 100 } as const;
  return api.paginate(api.rest.pulls.list, query, ({ data }) => data.map(pullStatusOf));
}
