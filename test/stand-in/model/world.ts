import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { timestamp } from "../git-objects.js";
import { Accounts } from "./accounts.js";
import { App } from "./app.js";
import { type Edition, EDITIONS } from "./edition.js";
import { OAuth } from "./oauth.js";
import type { Repository } from "./repository.js";
import { Tokens } from "./tokens.js";
import { Webhooks } from "./webhooks.js";

export const WORLD_CREATED_AT = "2026-06-01T00:00:00Z";

/** Everything that one stand-in knows. */
export class World {
  /** The API's address, set once the server listens. */
  url = "";
  /** A second port, which stands for the host that archives come from. */
  downloadUrl = "";
  edition: Edition = EDITIONS["github.com"];
  readonly folder = mkdtempSync(join(tmpdir(), "remit-stand-in-"));
  readonly accounts = new Accounts();
  readonly tokens = new Tokens(this);
  readonly oauth = new OAuth(this);
  readonly repositories: Repository[] = [];
  readonly webhooks = new Webhooks(this);
  readonly manifestCodes = new Set<string>();
  readonly app = new App(
    4242,
    this.accounts.add("remit[bot]"),
    this.accounts.add("app-owner", { type: "Organization" }),
  );
  readonly actionsApp = new App(
    15368,
    this.accounts.add("github-actions[bot]", { id: 41898282 }),
    this.accounts.add("github", { type: "Organization" }),
  );
  /** Limits that a test may lower. GitHub does not publish the one for patches. */
  readonly limits = { treeEntries: 100_000, patchLines: 3000, patchBytes: 500_000 };
  /** What could not be confirmed about GitHub. A test sets each both ways. */
  readonly assumptions = {
    /** `pull_requests: write` alone may create a label. Workflows report that it may not. */
    pullsCreateLabels: true,
    /** `viewerDidAuthor` is true for what an installation's own bot wrote. */
    botsDidAuthor: true,
    /** An installation's token may ask for `viewer`. */
    botsHaveViewer: true,
    /** The API still lists the checks that joined an earlier attempt of a workflow. */
    listsSupersededChecks: true,
  };

  // Real ids have outgrown 32 bits, and so GraphQL's Int.
  private lastId = 3_000_000_000;
  private time = Date.parse(WORLD_CREATED_AT);

  nextId(): number {
    return ++this.lastId;
  }

  /** The time of the last thing that happened. */
  get now(): string {
    return timestamp(this.time);
  }

  /** For a story that spans days. */
  setClock(time: number): void {
    this.time = time;
  }

  /** Each call is one second later, so events have a strict order that never varies. */
  tick(): string {
    this.time += 1000;
    return timestamp(this.time);
  }

  findRepository(fullName: string): Repository | undefined {
    return this.repositories.find(
      (repository) => repository.fullName.toLowerCase() === fullName.toLowerCase(),
    );
  }
}
