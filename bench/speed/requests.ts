import { startGitHub } from "../../test/stand-in/index.js";
import { startApp } from "../../test/support/app.js";
import type { Suite } from "../suite.js";
import { AGENT, laterEdit, projectOf, TITLE } from "./made-up-project.js";
import { BUILT_WORKER } from "./warm-worker.js";

/** For the first review, and for a later push. */
export const MOST_REQUESTS = [
  { fileCount: 10, atMost: [25, 15] },
  { fileCount: 300, atMost: [50] },
];

export const requests: Suite = async () => {
  const figures = [];
  const details = [];
  for (const { fileCount, atMost } of MOST_REQUESTS) {
    const reviews = await reviewThroughApp(fileCount, { pushesAgain: atMost.length > 1 });
    for (const [index, { sent }] of reviews.entries()) {
      const name = `${fileCount} files${index > 0 ? ", a later push" : ""}`;
      figures.push({ name, value: sent.length, atMost: atMost[index] });
      details.push(...sent.map((request) => `${name}: ${request}`));
    }
  }
  return {
    about:
      "API requests by the App, from its first token to its comments, for a made-up pull request with findings, two commits and a linked issue; and for a later push that adds a finding to one file",
    figures,
    details,
  };
};

/** What the App sends and leaves, when a pull request is opened and after one more push. */
export async function reviewThroughApp(
  fileCount: number,
  { pushesAgain }: { pushesAgain: boolean },
) {
  const github = await startGitHub();
  const app = await startApp(github, { LOG_LEVEL: "silent" }, { workerUrl: BUILT_WORKER });
  try {
    const { before, edits } = projectOf(fileCount);
    const repository = github.createRepository({ files: before });
    const issue = repository.openIssue({ author: "maintainer", title: TITLE });
    const pull = repository.openPull({
      title: TITLE,
      body: `Fixes #${issue.number}`,
      commits: [
        { message: "Initial plan", author: AGENT },
        { files: edits, message: TITLE, author: AGENT },
      ],
    });
    const handle = async (action: "opened" | "synchronize") => {
      github.clearRequests();
      await app.handle(github.events.pullRequest(pull, action));
      return {
        sent: github.requests.map(({ method, path }) => `${method} ${path}`),
        check: repository.checkRuns(pull.headSha).at(-1),
        inlineComments: pull.reviewComments.length,
      };
    };
    const first = await handle("opened");
    if (!pushesAgain) return [first];
    pull.push({ files: laterEdit(), message: TITLE, author: AGENT });
    return [first, await handle("synchronize")];
  } finally {
    await app.stop();
    await github.close();
  }
}
