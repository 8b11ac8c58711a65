// Shapes of a repository that could make a search for definitions or callers go on without end.
import { expect, test } from "@jest/globals";
import { INDEX_LIMITS } from "../../analysis/project/limits.js";
import { rulesMatching } from "../support/examples.js";
import { reviewSample } from "../support/review-sample.js";
import { lines } from "../support/text.js";

const RULES = rulesMatching(/^code\/command-injection$|^integrity\/broken-reference$/);

/** Three files, each of which takes `run` from the next, and the last from the first. */
const ring = (fileOf: (own: number, next: number) => [string, string]) =>
  Object.fromEntries([0, 1, 2].map((own) => fileOf(own, (own + 1) % 3)));

test.each<[string, Record<string, string>, string]>([
  [
    "web.js",
    ring((own, next) => [`m${own}.js`, `export * from "./m${next}.js";`]),
    lines(
      'import express from "express"; import { exec } from "child_process";',
      'import { run } from "./m0.js";',
      'express().get("/", ({ query }) => { run(query.a); exec(query.a); });',
    ),
  ],
  [
    "web.py",
    ring((own, next) => [`m${own}.py`, `from m${next} import *`]),
    lines(
      "import os, flask",
      "from m0 import run",
      'a = flask.request.args["a"]',
      "run(a)",
      "os.system(a)",
    ),
  ],
  [
    "Web.java",
    ring((own, next) => [`M${own}.java`, `class M${own} extends M${next} {}`]),
    lines(
      "import org.springframework.web.bind.annotation.*;",
      'class Web extends M0 { @GetMapping("/") void get(@RequestParam String a) {',
      "  run(a); Runtime.getRuntime().exec(a); } }",
    ),
  ],
  [
    "Web.cs",
    ring((own, next) => [`M${own}.cs`, `class M${own} : M${next} {}`]),
    lines(
      "using System.Diagnostics; using Microsoft.AspNetCore.Mvc;",
      'class Web : M0 { [HttpGet("/")] public void Get([FromQuery] string a) { Run(a); Process.Start(a); } }',
    ),
  ],
  [
    "src/lib.rs",
    ring((own, next) => [`src/m${own}.rs`, `pub use crate::m${next}::*;`]),
    lines(
      "mod m0; mod m1; mod m2; use axum::extract::Path;",
      "pub async fn get(Path(a): Path<String>) { m0::run(&a); std::process::Command::new(a); }",
    ),
  ],
  [
    "app/controllers/web_controller.rb",
    ring((own, next) => [`lib/m${own}.rb`, `class M${own} < M${next}; end`]),
    "class WebController < ApplicationController; def get; M0.new.run(params[:a]); system(params[:a]); end; end",
  ],
  [
    "web.php",
    ring((own, next) => [
      `M${own}.php`,
      `<?php require "M${next}.php"; class M${own} extends M${next} {}`,
    ]),
    '<?php require "M0.php"; (new M0())->run($_GET["a"]); system($_GET["a"]);',
  ],
])("%s is reviewed, though what it uses is defined in a circle", async (path, before, source) => {
  const { findings, unread } = await reviewSample({ before, after: { [path]: source } }, RULES);
  expect(unread).toEqual([]);
  expect(findings).toContainEqual(
    expect.objectContaining({ rule: "code/command-injection", path }),
  );
});

test("a function with more callers than are followed is named as unchecked", async () => {
  const callers = Array.from({ length: 2 * INDEX_LIMITS.callingFiles }, (_, index) => [
    `users/${index}.js`,
    'import { run } from "../lib/shell.js";\nexport const use = (a) => run(a);\n',
  ]);
  const { unchecked } = await reviewSample(
    {
      before: {
        ...(Object.fromEntries(callers) as object),
        "lib/shell.js": "export function run(a) {}\n",
      },
      after: {
        "lib/shell.js":
          'import { exec } from "child_process";\nexport function run(a) { exec(a); }\n',
      },
    },
    RULES,
  );
  expect(unchecked).toMatchObject([
    { path: "lib/shell.js", reason: expect.stringContaining("only part of the way") },
  ]);
});
