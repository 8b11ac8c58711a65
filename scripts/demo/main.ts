// Runs the real App against the GitHub stand-in, both on loopback, and prints what it posts.
// With --serve it fills the queue page with sample data instead, and stays up.
import { parseArgs } from "node:util";
import { startGitHub } from "../../test/stand-in/index.js";
import { startApp } from "../../test/support/app.js";
import { printHeading, printPosted } from "./print.js";
import { openSamples, RETRY_TEST } from "./samples.js";
import { serveSamples } from "./serve.js";

const { values } = parseArgs({ options: { serve: { type: "boolean" } } });
const github = await startGitHub();
const app = await startApp(
  github,
  {},
  { workerUrl: new URL("../../dist/review-worker.js", import.meta.url) },
);
console.log(`The App listens on ${app.url}, and the GitHub stand-in on ${github.url}.`);

async function printStory(): Promise<void> {
  const samples = openSamples(github);
  for (const pull of Object.values(samples)) {
    await app.handle(github.events.pullRequest(pull, "opened"));
    printHeading(`#${pull.number} ${pull.title}`);
    printPosted(pull);
  }

  const { drifting } = samples;
  const files = { "src/mail/retry.test.js": RETRY_TEST, ".claude/settings.json": null };
  drifting.push({ files, message: "Run the test again and drop the hook" });
  await app.handle(github.events.pullRequest(drifting, "synchronize"));
  printHeading(`#${drifting.number} again, after the agent pushed a fix`);
  printPosted(drifting);
}

try {
  await (values.serve ? serveSamples(github, app) : printStory());
} finally {
  await app.stop();
  await github.close();
}
