// Runs the examples in the README and docs/, and follows their links.
import { expect, test } from "@jest/globals";
import MarkdownIt from "markdown-it";
import { execFile, execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { parse } from "yaml";
import { loadPolicy } from "../core/policy/load.js";
import { policySchema } from "../core/policy/schema.js";
import { buildTask } from "../core/task/task.js";
import { parseCommands } from "../core/triage/commands.js";
import { openSamples } from "../scripts/demo/samples.js";
import { ENFORCE, Scene, SKIP } from "./support/on-github.js";
import { reviewSample } from "./support/review-sample.js";
import { REMIT, ROOT } from "./support/run.js";
import { scopeBlock } from "./support/text.js";

const scene = new Scene();
const read = (path: string) => readFileSync(join(ROOT, path), "utf8");
const tokensOf = (page: string) => new MarkdownIt().parse(read(page), {});

const pagesIn = (folder: string) =>
  readdirSync(join(ROOT, folder), { encoding: "utf8", recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `${folder}/${name}`);

const PAGES = ["README.md", "CONTRIBUTING.md", "SECURITY.md", ...pagesIn("docs")];

function examples(language: string, pages = PAGES): string[] {
  const fences = pages
    .flatMap(tokensOf)
    .filter(({ type, info }) => type === "fence" && info === language);
  return fences.map(({ content }) => content);
}

function anchorsOf(page: string): string[] {
  const headings = tokensOf(page).filter(
    (_, index, all) => all[index - 1]?.type === "heading_open",
  );
  return headings.map(({ content }) =>
    content
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test("every link leads to a file and heading that exist, and the README lists every page", () => {
  const links = [...PAGES, ...pagesIn("rules")].flatMap((page) =>
    tokensOf(page)
      .flatMap(({ children }) => children ?? [])
      .flatMap((token) => token.attrGet("href") ?? token.attrGet("src") ?? [])
      .map(String)
      .filter((target) => !target.startsWith("https://"))
      .map((target) => {
        const [path, anchor] = target.split("#");
        return { page, file: path ? join(dirname(page), path) : page, anchor };
      }),
  );
  const broken = links.filter(
    ({ file, anchor }) =>
      !existsSync(join(ROOT, file)) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken).toEqual([]);
  expect(links.filter(({ page }) => page === "README.md").map(({ file }) => file)).toEqual(
    expect.arrayContaining(PAGES.slice(1)),
  );
});

test("the documented commands and library call run", async () => {
  const scratch = mkdtempSync(join(tmpdir(), "remit-manual-"));
  const checkout = join(scratch, "project");
  const repository = scene.repository();
  repository.commit({ files: ENFORCE });
  scene.agentPull(repository, SKIP, { head: "work" });
  execFileSync("git", ["clone", "--quiet", repository.storage.git.path, checkout]);
  execFileSync("git", ["-C", checkout, "switch", "--quiet", "work"]);
  writeFileSync(join(checkout, "task.md"), scopeBlock("paths: [src/**]"));
  writeFileSync(join(scratch, "remit"), `#!/bin/sh\nexec '${process.execPath}' '${REMIT}' "$@"\n`, {
    mode: 0o755,
  });
  mkdirSync(join(scratch, "node_modules"));
  symlinkSync(ROOT, join(scratch, "node_modules/remit-review"));

  const env = {
    PATH: scratch + delimiter + process.env.PATH,
    GITHUB_API_URL: scene.github.url,
    GITHUB_TOKEN: scene.github.tokens.user("maintainer"),
  };
  const run = (command: string, args: string[]) =>
    promisify(execFile)(command, args, { cwd: checkout, env }).catch((failure) => failure);
  // `serve` does not end. Its own tests cover it.
  const commands = examples("sh")
    .flatMap((block) => block.split("\n"))
    .filter((line) => /^remit (?!serve)/.test(line));
  try {
    expect(commands.length).toBeGreaterThan(10);
    for (const command of new Set(commands)) {
      const { code = 0, stdout, stderr } = await run("sh", ["-c", command]);
      expect({ command, couldRun: code <= 1 && stdout !== "", stderr }).toEqual({
        command,
        couldRun: true,
        stderr: "",
      });
    }
    const [program] = examples("js").filter((source) => source.includes('"remit-review"'));
    expect(
      await run(process.execPath, ["--input-type=module", "-e", `${program}console.log(verdict);`]),
    ).toMatchObject({ stdout: "review\n" });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
});

test("the documented policies and scope blocks are valid, and every policy key is described", () => {
  const isPolicy = (source: string) =>
    !Array.isArray(parse(source).rules) && !["jobs", "sinks"].some((key) => key in parse(source));
  const pages = PAGES.filter((page) => page !== "docs/reference/models.md");
  const policies = examples("yaml", pages).filter(isPolicy);
  expect(policies).not.toEqual([]);
  expect(
    policies.flatMap((text) => loadPolicy([{ label: text, isPrivate: false, text }]).problems),
  ).toEqual([]);
  for (const key of Object.keys(policySchema.shape))
    expect(read("docs/policy.md")).toContain(`| \`${key}`);

  const [description = ""] = examples("markdown").filter((source) => source.includes("```remit"));
  expect(buildTask({ title: "", description })).toMatchObject({ declarations: [{}], notices: [] });
});

test("the documented workflow passes Remit's own rules, and each input and output is described", async () => {
  const [workflow = ""] = examples("yaml").filter((source) => "jobs" in parse(source));
  const after = { ".github/workflows/remit.yml": workflow.replace("COMMIT", "a".repeat(40)) };
  expect(workflow).toContain("uses:");
  expect(await reviewSample({ after, title: "Add the Remit workflow" })).toMatchObject({
    complete: true,
    findings: [],
  });

  const { inputs, outputs } = parse(read("action.yml"));
  for (const name of Object.keys({ ...inputs, ...outputs }))
    expect(read("docs/action.md")).toContain(`\`${name}\``);
});

test("the documented comment commands parse", () => {
  const commands = read("docs/triage.md").match(/(?<=^\| `)\/remit [^`]+/gm) ?? [];
  expect(parseCommands(commands.join("\n")).map(({ kind }) => kind)).toEqual([
    "accept",
    "wrong",
    "reopen",
    "scope-add",
    "scope-remove",
    "recheck",
    "override",
  ]);
});

test("the README's comment is one that the demo posts", async () => {
  const { unguarded } = openSamples(scene.github);
  await scene.review(unguarded);
  const quoted = read("README.md").match(/(?<=^> ).+/gm) ?? [];
  const posted = unguarded.reviewComments
    .map(({ body }) => body)
    .find((body) => body.includes("command-injection"));
  expect(quoted).not.toEqual([]);
  for (const line of quoted) expect(posted).toContain(line.trim());
});
