import { describe, expect, test } from "@jest/globals";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { readFileSync } from "node:fs";
import colours from "picocolors";
import { code } from "../core/prose.js";
import type { ChangeRule } from "../core/rule.js";
import { sampleCommit } from "../test/support/memory-change.js";
import { reviewSample } from "../test/support/review-sample.js";
import { renderJson } from "./json.js";
import { advanceLedger } from "./ledger.js";
import { renderInlineComment } from "./markdown/inline-comment.js";
import { renderMarkdown } from "./markdown/report.js";
import { renderSummary } from "./markdown/summary-comment.js";
import { mattersOf } from "./matters.js";
import { renderSarif } from "./sarif.js";
import { renderTerminal } from "./terminal.js";

/** A review in which `text` stands everywhere that a pull request can put text. */
function reviewWith(text: string) {
  const path = `a${text}z`;
  const rule: ChangeRule = {
    id: "code/sample",
    title: "Sample",
    level: "block",
    fix: "Remove it.",
    cwe: ["CWE-78"],
    advisories: ["CVE-2025-53107"],
    checkChange: async (context) => [
      {
        path,
        line: 1,
        content: "1",
        message: `Adds ${code(text)}.`,
        suggestion: text,
        trace: [{ path, line: 1, note: text }],
      },
      // As a careless rule would write it.
      { path, line: 1, side: "base", content: "2", message: `${text} is gone.`, fix: text },
      { path: "waived", line: null, content: "3", message: "Waived." },
      ...(await context.attempt(path, () => Promise.reject(new Error(text)))),
    ],
  };
  const commits = [
    sampleCommit({
      author: { name: text, email: "a@example.invalid" },
      message: "Work\n\nMade-with: Cursor",
    }),
  ];
  const before = {
    ".github/remit.yml": "waivers: [{ rule: code/sample, path: waived, reason: Ours }]",
  };
  return reviewSample(
    {
      before,
      after: { [path]: text },
      title: text,
      branch: `codex/${text}`,
      commits,
      scope: ["src"],
    },
    [rule],
  );
}

const PIECES = [
  "`",
  "```",
  "\n",
  "\r",
  "\n\n",
  "|",
  "\\",
  " ",
  "    ",
  "<img src=x>",
  "</details>",
  "<!--",
  "[a](https://x.invalid)",
  "![",
  "]",
  "https://x.invalid",
  "www.x.invalid",
  "@someone",
  "#1",
  "# ",
  "- [ ] ",
  "> ",
  "**",
  "_",
  "&lt;",
  "\u001B[2J",
  "\u009B",
  "\u202E",
  "::error::",
  "1. ",
  "---",
  "{0}",
  "word",
];
const hostileText = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 8 })
  .map((pieces) => pieces.join(""));
const SEEDED = { seed: 20261225, numRuns: 150 };

async function markdownFor(text: string): Promise<string[]> {
  const result = await reviewWith(text);
  const [matter] = mattersOf(result.findings);
  const ledger = advanceLedger(null, result, "");
  return [
    renderMarkdown(result),
    renderSummary({
      result,
      ledger,
      pullUrl: "https://github.com/example-org/project/pull/1",
      budget: 60_000,
    }),
    renderInlineComment(matter!, undefined, result),
  ];
}

/** The blocks, links, tags and mentions that a reader's page would hold. */
function structureOf(markdown: string): string[] {
  const tokens = new MarkdownIt({ html: true, linkify: true }).parse(markdown, {});
  return tokens
    .flatMap((token) => token.children ?? [token])
    .flatMap((token) => {
      if (token.type === "text") return token.content.match(/@\w|#\d|www\./g) ?? [];
      if (token.type === "code_inline") return [];
      return token.type.startsWith("html")
        ? token.content
        : `${token.type} ${token.attrGet("href") ?? ""}`;
    });
}

describe("text from a pull request never leaves its place", () => {
  test("in Markdown", async () => {
    const harmless = (await markdownFor("word")).map(structureOf);
    const keepsStructure = async (text: string) => {
      expect((await markdownFor(`${text}word`)).map(structureOf)).toEqual(harmless);
    };
    await fc.assert(fc.asyncProperty(hostileText, keepsStructure), SEEDED);
  });

  test("in a terminal or JSON", async () => {
    const staysPrintable = async (text: string) => {
      const result = await reviewWith(text);
      const output =
        renderTerminal(result, colours.createColors(false)) +
        renderJson(result) +
        renderSarif(result);
      expect(output.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}]/u);
      expect(output).not.toMatch(/^::/m);
      expect(JSON.parse(renderJson(result))).toEqual(result);
    };
    await fc.assert(fc.asyncProperty(hostileText, staysPrintable), SEEDED);
  });
});

test("a suggestion cannot close its own fence", async () => {
  const result = await reviewWith("```\n@someone");
  const [matter] = mattersOf(result.findings);
  const anchored = result.findings.find(({ suggestion }) => suggestion !== null);
  expect(renderInlineComment(matter!, anchored, result)).toContain(
    "````suggestion\n```\n@someone\n````",
  );
});

test("SARIF is valid by the 2.1.0 schema, with fingerprints, flows, waivers and what went unread", async () => {
  const schemaFile = new URL(
    "../node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json",
    import.meta.url,
  );
  const ajv = new Ajv({ unicodeRegExp: false, strict: false });
  addFormats(ajv);
  const validate = ajv.compile(JSON.parse(readFileSync(schemaFile, "utf8")));
  const result = await reviewWith(" [é]");
  const log = JSON.parse(renderSarif(result));

  expect(validate(log) ? [] : validate.errors).toEqual([]);
  expect(validate({ ...log, version: "2" })).toBe(false);
  expect(log.runs[0]).toMatchObject({
    invocations: [{ executionSuccessful: false }],
    results: [
      {
        level: "error",
        locations: [{ physicalLocation: { artifactLocation: { uri: "a%20%5B%C3%A9%5Dz" } } }],
        partialFingerprints: { primaryLocationLineHash: result.findings[0]?.digest },
        codeFlows: [{}],
      },
      {},
    ],
    properties: { suppressedResults: [{ suppressions: [{ justification: "Ours" }] }] },
  });
});

test("SARIF gives code scanning no result for a waived or decided finding", async () => {
  const result = await reviewWith("text");
  const decision = { kind: "accept", by: "owner", at: "", head: "", reason: "Meant" } as const;
  const decided = result.findings.map((finding) => ({ ...finding, decision }));
  const [run] = JSON.parse(renderSarif({ ...result, findings: [], decided })).runs;

  expect(run.results).toEqual([]);
  expect(run.tool.driver.rules).toEqual([]);
  expect(run.properties.suppressedResults).toMatchObject(
    ["Ours", "Meant", "Meant"].map((justification) => ({ suppressions: [{ justification }] })),
  );
});
