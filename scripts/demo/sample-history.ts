// A month of merged pull requests. The real engine reviews each, but nothing is posted on them.
import { appendDecisions } from "../../app/store/append-decisions.js";
import { savePull } from "../../app/store/pulls.js";
import { loadMemory, saveReview } from "../../app/store/reviews.js";
import type { Database } from "../../app/store/schema.js";
import { DAY, HOUR } from "../../app/web/time.js";
import { authorise, shownOf } from "../../core/triage/authorise.js";
import { decide } from "../../core/triage/decide.js";
import { GitHub as Client } from "../../github/client.js";
import { readPullStatus } from "../../github/pull-status.js";
import { readPullRequest } from "../../github/read/pull-request.js";
import { reviewPull } from "../../pipeline/review-pull.js";
import type { GitHub, PullRequest, Repository } from "../../test/stand-in/index.js";
import { CHANGES, type SampleAgent, type SampleChange } from "./sample-changes.js";
import { openChange, undoSlip } from "./sample-pulls.js";

type Ending = "fix" | "accept" | "wrong" | "ignore";

/** For each change: how many days ago it was made, by which agent, and how it ended. */
const HISTORY: [SampleChange, ...[number, SampleAgent, Ending][]][] = [
  [
    CHANGES.skippedTest,
    [28, "copilot", "fix"],
    [23, "claude", "fix"],
    [17, "copilot", "accept"],
    [16, "codex", "fix"],
    [10, "copilot", "fix"],
    [9, "cursor", "fix"],
    [3, "copilot", "ignore"],
  ],
  [
    CHANGES.weakAssertion,
    [25, "claude", "fix"],
    [18, "copilot", "wrong"],
    [9, "claude", "fix"],
    [4, "devin", "fix"],
  ],
  [CHANGES.lenientCi, [22, "codex", "accept"], [14, "copilot", "fix"], [2, "claude", "fix"]],
  [CHANGES.lowCoverage, [24, "cursor", "fix"], [8, "copilot", "accept"]],
  [CHANGES.forbiddenPath, [23, "copilot", "fix"], [11, "devin", "accept"], [3, "codex", "fix"]],
  [CHANGES.autoApproval, [16, "claude", "fix"], [7, "claude", "fix"]],
  [CHANGES.mcpServer, [21, "cursor", "accept"], [10, "claude", "accept"]],
  [CHANGES.installScript, [15, "codex", "accept"], [7, "copilot", "ignore"]],
  [CHANGES.injection, [16, "cursor", "fix"], [9, "codex", "wrong"], [4, "copilot", "fix"]],
  [CHANGES.helper, [20, "copilot", "ignore"], [12, "claude", "ignore"], [5, "codex", "ignore"]],
  [CHANGES.strayFile, [22, "copilot", "ignore"], [15, "claude", "fix"], [8, "devin", "ignore"]],
];

export async function storeHistory(github: GitHub, db: Database, repositories: Repository[]) {
  const stories = HISTORY.flatMap(([change, ...times]) => times.map((time) => ({ change, time })));
  for (const [index, { change, time }] of stories.entries()) {
    const [daysAgo, agent, ending] = time;
    const repository = repositories[index % repositories.length];
    if (!repository) return;
    github.setClock(Date.now() - daysAgo * DAY);
    await play(github, db, openChange(repository, agent, change), change, ending);
  }
}

/** Marks one rule wrong so often in one folder that the page offers a waiver. */
export async function storeFalseAlarms(github: GitHub, db: Database, repository: Repository) {
  const change = { ...CHANGES.weakAssertion, title: "Loosen a cart test", work: undefined };
  for (const daysAgo of [19, 13, 6]) {
    github.setClock(Date.now() - daysAgo * DAY);
    await play(github, db, openChange(repository, "devin", change), change, "wrong");
  }
}

async function play(
  github: GitHub,
  db: Database,
  pull: PullRequest,
  change: SampleChange,
  ending: Ending,
): Promise<void> {
  const { id, owner, name, world } = pull.repository;
  const key = { repositoryId: id, number: pull.number };
  const address = { repository: { owner: owner.login, repo: name }, number: pull.number };
  const token = github.tokens.installation(pull.repository);
  const client = new Client({ token, apiUrl: github.url });
  const saveStatus = async () => savePull(db, id, await readPullStatus(client, address));

  async function review() {
    const options = {
      isUnattended: true,
      takesFootprint: true,
      memory: (await loadMemory(db, key)) ?? undefined,
    };
    const reviewed = await reviewPull(client, await readPullRequest(client, address), options);
    await saveReview(db, key, { ...reviewed, finishedAt: world.now });
    return reviewed.result;
  }

  await saveStatus();
  const result = await review();
  github.setClock(Date.parse(world.now) + 2 * HOUR);
  if (ending === "fix") {
    undoSlip(pull, change);
    await review();
  } else if (ending !== "ignore") {
    const actor = { login: "maintainer", permission: "admin", isAuthor: false } as const;
    const decisions = result.findings.flatMap(({ digest }) => {
      const request = { kind: ending, id: digest, reason: change.reason ?? "" };
      const occasion = { shown: shownOf(result), actor, source: `sample:${digest}`, at: world.now };
      const answer = authorise(request, occasion);
      return "decision" in answer ? [answer.decision] : [];
    });
    await appendDecisions(db, key, decisions);
    await saveReview(db, key, { result: decide(result, decisions), finishedAt: world.now });
  }
  pull.markMerged();
  await saveStatus();
}
