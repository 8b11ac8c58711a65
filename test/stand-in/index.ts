import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import type { Server } from "node:http";
import { join } from "node:path";
import { events, type WebhookEvent } from "./events.js";
import { Faults } from "./faults.js";
import type { Account, AccountDetails } from "./model/accounts.js";
import { type EditionName, EDITIONS } from "./model/edition.js";
import { Repository, type RepositoryOptions } from "./model/repository.js";
import type { DeliveryOptions } from "./model/webhooks.js";
import { World } from "./model/world.js";
import { isWrite, matches, type AnsweredRequest, type RequestPattern } from "./requests.js";
import { listen } from "./server.js";

export type { WebhookEvent } from "./events.js";
export type { Files } from "./git-repository.js";
export type { Account } from "./model/accounts.js";
export type { CheckRun } from "./model/check-run.js";
export type { EditionName } from "./model/edition.js";
export type { Issue, IssueComment } from "./model/issue.js";
export type { PullOptions, PullRequest } from "./model/pull-request.js";
export type { Commit, Repository, RepositoryOptions } from "./model/repository.js";
export type { ReviewComment } from "./model/review.js";

/**
 * Starts a stand-in for GitHub's API on a loopback port. It answers from this process, so a child
 * process that calls it must be started asynchronously.
 */
export function startGitHub(edition: EditionName = "github.com"): Promise<GitHub> {
  return GitHub.start(edition);
}

export class GitHub {
  private readonly world = new World();
  private servers: Server[] = [];

  readonly app = this.world.app;
  readonly tokens = this.world.tokens;
  readonly oauth = this.world.oauth;
  readonly limits = this.world.limits;
  readonly assumptions = this.world.assumptions;
  readonly webhooks = this.world.webhooks;
  readonly events = events;
  readonly faults = new Faults();
  /** Every request so far, including those that a fault answered. */
  readonly requests: AnsweredRequest[] = [];

  static async start(edition: EditionName): Promise<GitHub> {
    const github = new GitHub();
    github.world.edition = EDITIONS[edition];
    github.servers = await listen(github.world, github.faults, github.requests);
    return github;
  }

  get url(): string {
    return this.world.url;
  }

  /** Attempts to change a repository, whether or not they succeeded. */
  get writes(): AnsweredRequest[] {
    return this.requests.filter(isWrite);
  }

  requestsTo(pattern: RequestPattern): AnsweredRequest[] {
    return this.requests.filter((request) => matches(request, pattern));
  }

  clearRequests(): void {
    this.requests.length = 0;
  }

  setClock(time: number): void {
    this.world.setClock(time);
  }

  addUser(login: string, details: AccountDetails = {}): Account {
    return this.world.accounts.add(login, details);
  }

  /** Takes the REST login. Pass `graphqlLogin` where it is not that login without `[bot]`. */
  addBot(login: string, details: AccountDetails = {}): Account {
    return this.world.accounts.add(login, { type: "Bot", ...details });
  }

  createRepository(options: RepositoryOptions = {}): Repository {
    return new Repository(this.world, options);
  }

  /** A code that converts, once, into the App's credentials. */
  createManifestCode(): string {
    const code = randomUUID();
    this.world.manifestCodes.add(code);
    return code;
  }

  /** Sends a signed webhook. Pass the same `id` again for a redelivery. */
  deliver(url: string, event: WebhookEvent<object, object>, options: DeliveryOptions = {}) {
    return this.world.webhooks.deliver(url, event, options);
  }

  /** Writes an event file and an empty step summary, and returns the variables a runner sets. */
  actionEnvironment({ name, payload }: WebhookEvent) {
    const createFile = (content: string) => {
      const path = join(this.world.folder, randomUUID());
      writeFileSync(path, content);
      return path;
    };
    return {
      GITHUB_ACTIONS: "true",
      GITHUB_API_URL: this.url,
      GITHUB_GRAPHQL_URL: new URL(this.world.edition.graphqlPath, this.url).href,
      GITHUB_REPOSITORY: payload.repository.full_name,
      GITHUB_EVENT_NAME: name,
      GITHUB_EVENT_PATH: createFile(JSON.stringify({ ...payload, installation: undefined })),
      GITHUB_STEP_SUMMARY: createFile(""),
      GITHUB_OUTPUT: createFile(""),
    };
  }

  /** Stops the server and deletes every repository. */
  async close(): Promise<void> {
    for (const server of this.servers.filter(({ listening }) => listening)) {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    }
    rmSync(this.world.folder, { recursive: true, force: true });
  }
}
