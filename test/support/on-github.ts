import { afterEach, beforeEach } from "@jest/globals";
import { GitHub as Client } from "../../github/client.js";
import { mergeGroupTrigger, pullTrigger } from "../../github/triggers.js";
import { handleCommentWithoutStore, handleWithoutStore } from "../../pipeline/without-store.js";
import {
  type EditionName,
  type Files,
  type GitHub,
  type PullOptions,
  type PullRequest,
  type Repository,
  startGitHub,
  type WebhookEvent,
} from "../stand-in/index.js";
import { json, text } from "./text.js";

export const POLICY = ".github/remit.yml";
export const ENFORCE = { [POLICY]: "mode: enforce\n" };
export const COPILOT_AUTHOR = {
  name: "copilot-swe-agent[bot]",
  email: "198982749+Copilot@users.noreply.github.com",
};

export const TEST_PATH = "src/mail/retry.test.js";
export const TESTS = text`
  import { retryDelay } from "./retry.js";

  it("starts at one second", () => {
    expect(retryDelay(0)).toBe(1000);
  });

  it("doubles each time", () => {
    expect(retryDelay(3)).toBe(8000);
  });
`;

/** Asks for a decision, at line 7. */
export const SKIP = { [TEST_PATH]: TESTS.replace('it("doubles', 'it.skip("doubles') };

/** Blocks. */
export const BYPASS = {
  ".claude/settings.json": json({ permissions: { defaultMode: "bypassPermissions" } }),
};

/** A fresh stand-in for each test of a file, and Remit's publishing steps aimed at it. */
export class Scene {
  #github: GitHub | undefined;

  constructor(edition?: EditionName) {
    beforeEach(async () => {
      this.#github = await startGitHub(edition);
    });
    afterEach(() => this.github.close());
  }

  get github(): GitHub {
    if (!this.#github) throw new Error("The stand-in runs only during a test.");
    return this.#github;
  }

  repository(
    files: Files = {},
    collaborators: Record<string, "write" | "admin" | "read"> = {},
  ): Repository {
    return this.github.createRepository({ files: { [TEST_PATH]: TESTS, ...files }, collaborators });
  }

  /** One commit under an agent's name, with a title too vague to infer a scope from. */
  agentPull(repository: Repository, files: Files, options: PullOptions = {}): PullRequest {
    return repository.openPull({
      title: "Update",
      commits: [{ files, message: "Update", author: COPILOT_AUTHOR }],
      ...options,
    });
  }

  client(repository: Repository, token = this.github.tokens.actions(repository)): Client {
    return new Client({ token, apiUrl: this.github.url, pauseMs: 5, throttleId: token });
  }

  /** Handles an event as the Action does. */
  handle(repository: Repository, { name, payload }: WebhookEvent, token?: string) {
    const client = this.client(repository, token);
    if (name.endsWith("_comment")) return handleCommentWithoutStore(client, payload);
    return handleWithoutStore(
      client,
      name === "merge_group" ? mergeGroupTrigger(payload) : pullTrigger(payload),
    );
  }

  async review(pull: PullRequest, token?: string) {
    const outcome = await this.handle(
      pull.repository,
      this.github.events.pullRequest(pull, "synchronize"),
      token,
    );
    if (!outcome) throw new Error("Nothing was reviewed.");
    return outcome;
  }
}

export function checkOf(pull: PullRequest, sha = pull.headSha) {
  return pull.repository.checkRuns(sha).at(-1);
}

export function summaryOf(pull: PullRequest): string | undefined {
  return pull.comments.find(({ body }) => body.startsWith("<!-- remit:summary"))?.body;
}

/** Every text that Remit left on a pull request, hidden markers spelled out. */
export function allPosted(pull: PullRequest): string {
  const bodies = [...pull.comments, ...pull.reviews, ...pull.reviewComments].map(
    ({ body }) => body,
  );
  const markers = bodies.map((body) =>
    Buffer.from(/^<!-- remit:\S+ (\S+)/.exec(body)?.[1] ?? "", "base64").toString(),
  );
  const checks = pull.repository
    .checkRuns(pull.headSha)
    .map(({ title, summary, annotations }) => JSON.stringify([title, summary, annotations]));
  return [...bodies, ...markers, ...checks].join("\n");
}
