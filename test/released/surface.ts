// Uses a built checkout as its users do, and lists what they can rely on, one fact a line. The same
// code looks at the released commit and at today's, which may only add facts.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parse } from "yaml";
import type manifest from "../../package.json";
import type * as Library from "../../pipeline/index.js";
import { LocalCheckout } from "../support/local-checkout.js";
import { runNode } from "../support/run.js";
import { json } from "../support/text.js";
import { about, fieldsOf } from "./facts.js";
import { routesOf } from "./routes.js";
import { AGENT, AGENTS_FILES, BASE_FILES, PERSONS_FILES, POLICY, TASK } from "./story.js";

const BYPASS = {
  ".claude/settings.json": json({ permissions: { defaultMode: "bypassPermissions" } }),
};

const POLICIES: Record<string, Record<string, string>> = {
  "every key": { ".github/remit.yml": POLICY },
  "curly quotes": { ".github/remit.yml": "scope:\n  forbid: [“docs/**”, infra/**]\n" },
  "a space before !": { ".github/remit.yml": "scope:\n  forbid: [' !infra/a', infra/**]\n" },
  "a second file": {
    ".github/remit.yml": "fail-on: review\n",
    ".github/remit.yaml": "mode: enforce\nscope: { forbid: [infra/**] }\n",
  },
};

const REPORTS = [
  "review --task task.md --format json",
  "review --task task.md --format sarif",
  "audit --format json",
  "replay --branch work --format json",
  "policy check --format json",
  "rules --format json",
  "check-command sudo --format json",
];

export const SURFACES = {
  commands: commandsOf,
  rules: rulesOf,
  reports: reportsOf,
  policies: policiesOf,
  action: actionOf,
  exports: exportsOf,
  routes: routesOf,
} satisfies Record<string, (root: string) => Promise<string[]> | string[]>;

function run(root: string, args: string[], cwd?: string) {
  return runNode([join(root, "dist/remit.cjs"), ...args], { cwd });
}

function read(root: string, path: string): string {
  return readFileSync(join(root, path), "utf8");
}

function changed(before: Record<string, string>, after: Record<string, string>): LocalCheckout {
  const checkout = LocalCheckout.with(before);
  checkout.git("switch", "--create", "work");
  checkout.commit(`Tune the queue (#1)\n\nCo-authored-by: ${AGENT.name} <${AGENT.email}>`, after);
  return checkout;
}

/** Every command, flag and choice that the help names. */
async function commandsOf(root: string, words: string[] = []): Promise<string[]> {
  const { stdout } = await run(root, [...words, "--help"]);
  const [above = "", below = ""] = stdout.split(/^Commands:$/m);
  const flags = above.split(/^ {2}(?=-)/m).slice(1);
  const facts = about(["remit", ...words].join(" "), flags.flatMap(formsOf));
  for (const [name] of below.matchAll(/(?<=^ {2})(?!help)[a-z-]+/gm))
    facts.push(...(await commandsOf(root, [...words, name])));
  return facts;
}

function formsOf(entry: string): string[] {
  const [usage = ""] = entry.split(/ {2}|\n/);
  const flag = usage.replace(/<.*>/, "VALUE");
  const [choices = "", fallback = ""] = entry.split("choices:")[1]?.split("default:") ?? [];
  const quoted = (text: string) => text.match(/"[\w-]+"/g) ?? [];
  return [
    flag,
    ...quoted(choices).map((choice) => `${flag} takes ${choice}`),
    ...quoted(fallback).map((choice) => `${flag} defaults to ${choice}`),
  ];
}

async function rulesOf(root: string): Promise<string[]> {
  const { stdout } = await run(root, ["rules", "--format", "json"]);
  return (JSON.parse(stdout) as { id: string }[]).map(({ id }) => id);
}

async function reportsOf(root: string): Promise<string[]> {
  const checkout = changed(BASE_FILES, { ...PERSONS_FILES, ...AGENTS_FILES, ...BYPASS });
  checkout.save({ "task.md": TASK });
  const facts: string[] = [];
  for (const line of REPORTS) {
    const { status, stdout } = await run(root, line.split(" "), checkout.path);
    facts.push(...about(line, [`exits with ${status}`, ...fieldsOf(JSON.parse(stdout))]));
  }
  return facts;
}

/** An override binds to the policy's digest. */
async function policiesOf(root: string): Promise<string[]> {
  const facts: string[] = [];
  for (const [name, files] of Object.entries(POLICIES)) {
    const { path } = changed(files, { ...PERSONS_FILES, "docs/queue.md": "Four replicas.\n" });
    const review = await run(root, ["review", "--format", "json"], path);
    const { complete, policy, findings } = JSON.parse(review.stdout) as Library.ReviewResult;
    const check = await run(root, ["policy", "check"], path);
    const forbidden = findings
      .filter(({ rule }) => rule === "scope/forbidden-path")
      .map((finding) => finding.path);
    facts.push(
      ...about(name, [
        `the review is ${complete ? "complete" : "incomplete"}, and exits with ${review.status}`,
        `is ${policy.mode} from ${policy.failOn}, with the digest ${policy.digest}`,
        `forbids ${JSON.stringify(forbidden)}`,
        `policy check exits with ${check.status}`,
      ]),
    );
  }
  const { stdout } = await run(root, ["policy", "schema"]);
  return [...facts, ...about("schema", keysOf(JSON.parse(stdout) as Schema))];
}

interface Schema {
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
  items?: Schema;
  enum?: string[];
}

function keysOf(schema: Schema, path = ""): string[] {
  const { properties = {}, additionalProperties: anyKey, items, enum: choices = [] } = schema;
  const inner = Object.entries({ ...properties, ...(anyKey && { "*": anyKey }) });
  return [
    ...choices.map((choice) => `${path} takes ${choice}`),
    ...(items ? keysOf(items, path) : []),
    ...inner.flatMap(([key, value]) => [`${path}.${key}`, ...keysOf(value, `${path}.${key}`)]),
  ];
}

type ActionManifest = Record<"inputs" | "outputs", Record<string, { default?: string }>>;

/** The Action's own tests hold that it sets each output that is named here. */
function actionOf(root: string): string[] {
  const { inputs, outputs } = parse(read(root, "action.yml")) as ActionManifest;
  return [
    ...Object.entries(inputs).map(
      ([name, input]) => `input ${name} defaults to ${input.default ?? "nothing"}`,
    ),
    ...Object.keys(outputs).map((name) => `output ${name}`),
  ];
}

async function exportsOf(root: string): Promise<string[]> {
  const { name, bin, exports } = JSON.parse(read(root, "package.json")) as typeof manifest;
  const entry = pathToFileURL(join(root, exports["."].default));
  const library = (await import(entry.href)) as typeof Library;
  const { path } = changed(BASE_FILES, PERSONS_FILES);
  const options = { repo: path, base: "main", scope: ["src/**"], policy: "mode: advisory" };
  const { verdict, policy, findings } = await library.review(options);
  const source = read(root, "pipeline/index.ts");
  const types = [...source.matchAll(/^export (?:type \{(.*)\}|interface (\w+))/gm)];
  return [
    ...about(`${name} installs`, Object.keys(bin)),
    ...about("path", Object.keys(exports)),
    ...about("value", Object.keys(library)),
    ...about(
      "type",
      types.flatMap(([, list, one]) => (list ?? one)?.match(/\w+/g) ?? []),
    ),
    `review() gives ${verdict} for ${findings[0]?.rule ?? "nothing"} in ${policy.mode} mode`,
  ];
}
