import { startGitHub } from "../stand-in/index.js";
import { Visitor } from "../support/visitor.js";
import { about, fieldsOf } from "./facts.js";
import { serve } from "./running-app.js";
import { openPull } from "./story.js";

const EXPORTS = ["queue", "findings", "decisions"].flatMap((table) =>
  ["json", "csv"].map((format) => `/export/${table}.${format}?view=all&days=all`),
);
const PULL_PAGE = "/pulls/example-org/project/1";
const ADDRESSES = ["/healthz", "/readyz", "/metrics", "/", "/insights", PULL_PAGE, ...EXPORTS];

/** What a running App answers to GitHub, to a monitor and to a maintainer. */
export async function routesOf(root: string): Promise<string[]> {
  const github = await startGitHub();
  const app = await serve(root, github);
  try {
    const pull = openPull(github);
    const status = await app.handle(github.events.pullRequest(pull, "opened"));
    const command = pull.comment("maintainer", "/remit scope add docs/** They belong to it");
    await app.handle(github.events.issueComment(command));
    const facts = [`a webhook gets ${status}`];

    const visitor = new Visitor(app.url);
    github.oauth.browseAs("maintainer");
    await visitor.get("/sign-in");
    for (const address of ADDRESSES) {
      const answer = await visitor.send(address);
      const [type = ""] = answer.headers.get("content-type")?.split(";") ?? [];
      const contents = contentsOf(type, answer.text);
      facts.push(...about(address, [`answers ${answer.status} with ${type}`, ...contents]));
    }
    for (const address of [PULL_PAGE, "/sign-out"]) {
      const answer = await visitor.send(address, { method: "POST" });
      facts.push(`${address}: a form without its token gets ${answer.status}`);
    }
    return facts;
  } finally {
    await app.end();
    await github.close();
  }
}

function contentsOf(type: string, text: string): string[] {
  if (type === "application/json") return fieldsOf(JSON.parse(text));
  if (type !== "text/csv") return text.match(/(?<=^# TYPE ).*/gm) ?? [];
  const columns = text.trim().split(/\r?\n/)[0]?.split(",") ?? [];
  return columns.map((name, index) => `column ${index + 1} is ${name}`);
}
