import { describe, expect, test } from "@jest/globals";
import type { FileContent } from "../../test/support/memory-change.js";
import { sampleProject } from "../../test/support/project.js";
import { foundIn } from "./answers.js";
import { INDEX_LIMITS } from "./limits.js";

type Files = Record<string, FileContent>;

const json = JSON.stringify;
const empty = (...paths: string[]) => Object.fromEntries(paths.map((path) => [path, ""]));

/** The answer in a few words: the files, or its kind with the library's name or the guesses. */
async function resolved(files: Files, importer: string, specifier: string): Promise<string> {
  const { head } = await sampleProject({ before: { [importer]: "", ...files } });
  const answer = await head.resolveImport(importer, specifier);
  if (answer.kind === "files") return answer.paths.join(" ");
  if (answer.kind === "library") return `library ${answer.name}`;
  return answer.kind === "missing" ? "missing" : ["unknown", ...answer.guesses].join(" ");
}

describe("JavaScript", () => {
  const app: Files = {
    ...empty("src/db.ts", "src/ui/index.tsx", "src/Mail.js", "src/tap.ios.js", "src/own/log.ts"),
    ".gitignore": "/src/generated/\n",
    "src/linked": { symlink: "own" },
    "package.json": json({
      name: "app",
      dependencies: { zod: "4", "@aws/s3": "1" },
      imports: { "#own/*": { types: "./types/*.d.ts", default: "./src/own/*.js" }, "#z": "zod" },
      exports: { "./db": "./dist/db.js" },
    }),
    "tsconfig.json": '\uFEFF{\r\n // Shared\r\n "extends": ["@tsconfig/node", "./conf/base"],\r\n}',
    "conf/base.json": json({
      compilerOptions: { baseUrl: "../src", paths: { "@/*": ["*"], "@/x/*": ["no/*", "own/*"] } },
    }),
  };
  test.each([
    ["./db", "src/db.ts"],
    ["./db.js", "src/db.ts"],
    ["./db?raw", "src/db.ts"],
    ["./ui", "src/ui/index.tsx"],
    ["@/db", "src/db.ts"],
    ["@/x/log", "src/own/log.ts"],
    ["own/log", "src/own/log.ts"],
    ["#own/log", "src/own/log.ts"],
    ["app/db", "src/db.ts"],
    ["fs/promises", "library fs/promises"],
    ["zod/v4", "library zod"],
    ["@aws/s3/client", "library @aws/s3"],
    ["#z", "library zod"],
    ["./gone", "missing"],
    ["@/gone", "missing"],
    ["app/private", "missing"],
    ["undeclared", "unknown"],
    ["~/own/log", "unknown src/own/log.ts"],
    ["./mail", "unknown src/Mail.js"],
    ["./tap", "unknown src/tap.ios.js"],
    ["./generated/client", "unknown"],
    ["../../outside", "unknown"],
    ["/etc/passwd", "unknown"],
  ])("%s is %s", async (specifier, expected) => {
    expect(await resolved(app, "src/app.ts", specifier)).toBe(expected);
  });

  test("a linked folder is not followed", async () => {
    expect(await resolved(app, "src/app.ts", "./linked/log")).toMatch(/^unknown src\/linked\/log /);
  });

  const packages: Files = {
    ...empty("libs/a/src/index.ts", "libs/a/src/extra.ts", "libs/b/main.js", "libs/old/index.js"),
    "libs/a/package.json": json({
      name: "@acme/a",
      exports: { ".": { types: "./dist/index.d.ts" }, "./*": "./dist/*.js", "./secret": null },
    }),
    "libs/b/package.json": json({ name: "bee", main: "main.js" }),
    "libs/old/package.json": json({ name: "old" }),
    "libs/broken/package.json": "{",
    "web/package.json": json({ dependencies: { old: "1", other: "file:../libs/b" } }),
  };
  describe.each<[string, Files]>([
    ["npm", { "package.json": json({ workspaces: ["libs/*", "!libs/old", "web"] }) }],
    ["Yarn", { "package.json": json({ workspaces: { packages: ["libs/{a,b}", "web"] } }) }],
    ["pnpm", { "package.json": "{}", "pnpm-workspace.yaml": "packages: [libs/**, '!**/old']" }],
  ])("in a workspace of %s", (_, root) => {
    test.each([
      ["@acme/a", "libs/a/src/index.ts"],
      ["@acme/a/extra", "libs/a/src/extra.ts"],
      ["@acme/a/secret", "missing"],
      ["bee", "libs/b/main.js"],
      ["other", "libs/b/main.js"],
      ["old", "library old"],
    ])("%s is %s", async (specifier, expected) => {
      expect(await resolved({ ...packages, ...root }, "web/app.ts", specifier)).toBe(expected);
    });
  });

  test("a broken config still leaves a guess", async () => {
    const files = { "tsconfig.json": "{", "src/db.ts": "" };
    expect(await resolved(files, "src/app.ts", "@/db")).toBe("unknown src/db.ts");
  });

  const aliases = json({ compilerOptions: { paths: { "@db": ["./lib/store.js"] } } });
  const chain = Array.from({ length: INDEX_LIMITS.extendedSettings + 1 }, (_, at) => [
    at === 0 ? "tsconfig.json" : `${at}.json`,
    json({ extends: `./${at + 1}.json` }),
  ]);
  test.each<[string, Files, string]>([
    ["a jsconfig.json", { "jsconfig.json": aliases }, "lib/store.js"],
    [
      "a config that is only referred to",
      { "tsconfig.json": json({ references: [{ path: "./app.json" }] }), "app.json": aliases },
      "lib/store.js",
    ],
    [
      "a workspace's shared config",
      {
        "package.json": json({ workspaces: ["conf"] }),
        "conf/package.json": json({ name: "@acme/conf" }),
        "conf/base.json": aliases.replace("./lib", () => "${configDir}/lib"),
        "tsconfig.json": json({ extends: "@acme/conf/base.json" }),
      },
      "lib/store.js",
    ],
    [
      "configs that extend each other",
      { "tsconfig.json": json({ extends: "./b" }), "b.json": json({ extends: "./tsconfig" }) },
      "unknown",
    ],
    ["too long a chain of configs", Object.fromEntries(chain), "unknown"],
    ["a broken config", { "tsconfig.json": "{" }, "unknown"],
    [
      "a huge config",
      { "tsconfig.json": aliases + " ".repeat(INDEX_LIMITS.settingsCharacters) },
      "unknown",
    ],
    ["a target above the root", { "tsconfig.json": aliases.replace("./", "../") }, "unknown"],
    ["an absolute target", { "tsconfig.json": aliases.replace("./", "/") }, "unknown"],
  ])("an alias with %s", async (_, files, expected) => {
    expect(await resolved({ "lib/store.js": "", ...files }, "app.js", "@db")).toBe(expected);
  });
});

describe("Python", () => {
  const files = empty(
    ...["src/shop/__init__.py", "src/shop/db.py", "src/shop/json.py", "src/shop/fast.pyx"],
    ...["src/shop/api/__init__.py", "src/shop/loose/part.py", "tests/helpers.py"],
    ...["libs/mail/pyproject.toml", "libs/mail/src/mail/__init__.py", "space/inner/a.py"],
  );
  test.each([
    ["src/shop/api/views.py", ".", "src/shop/api/__init__.py"],
    ["src/shop/api/views.py", "..db", "src/shop/db.py"],
    ["src/shop/api/views.py", "shop.db", "src/shop/db.py"],
    ["src/shop/api/views.py", "shop.loose", ""],
    ["tests/test_db.py", "shop.api", "src/shop/api/__init__.py"],
    ["tests/test_db.py", "helpers", "tests/helpers.py"],
    ["tests/test_db.py", "mail", "libs/mail/src/mail/__init__.py"],
    ["tests/test_db.py", "space.inner.a", "space/inner/a.py"],
    ["src/shop/api/views.py", "json", "library json"],
    ["src/shop/app.py", "json", "unknown src/shop/json.py"],
    ["src/shop/app.py", "requests.auth", "library requests"],
    ["src/shop/app.py", "shop.gone", "missing"],
    ["src/shop/app.py", ".gone", "missing"],
    ["src/shop/app.py", "db", "unknown src/shop/db.py"],
    ["src/shop/app.py", ".fast", "unknown"],
    ["src/shop/app.py", ".....outside", "unknown"],
  ])("in %s, %s is %s", async (importer, specifier, expected) => {
    expect(await resolved(files, importer, specifier)).toBe(expected);
  });
});

describe("Go", () => {
  const files = {
    ...empty("root.go", "db/a.go", "db/b.go", "db/a_test.go", "fork/x/x.go", "tools/gen/gen.go"),
    "go.mod": [
      "module example.invalid/shop // The shop",
      "replace (",
      "\tother.invalid/lib v1.0.0 => ./fork",
      "\tother.invalid/far => ../far",
      ")",
    ].join("\r\n"),
    "tools/go.mod": "module example.invalid/shop/tools\n",
  };
  test.each([
    ["example.invalid/shop", "root.go"],
    ["example.invalid/shop/db", "db/a.go db/b.go"],
    ["other.invalid/lib/x", "fork/x/x.go"],
    ["os/exec", "library os/exec"],
    ["example.invalid/shopping/db", "library example.invalid/shopping/db"],
    ["example.invalid/shop/gone", "missing"],
    ["example.invalid/shop/tools/gen", "unknown tools/gen/gen.go"],
    ["other.invalid/far/db", "unknown"],
  ])("%s is %s", async (specifier, expected) => {
    expect(await resolved(files, "cmd/main.go", specifier)).toBe(expected);
  });

  test("a nested module is the repository's own where go.work uses it", async () => {
    const work = { ...files, "go.work": "go 1.22\nuse (\n\t.\n\t./tools\n)\n" };
    const specifier = "example.invalid/shop/tools/gen";
    expect(await resolved(work, "cmd/main.go", specifier)).toBe("tools/gen/gen.go");
  });

  test("without a go.mod, a folder of that name is only a guess", async () => {
    expect(await resolved(empty("db/a.go"), "main.go", "x.invalid/y/db")).toBe("unknown db/a.go");
  });
});

describe("what a file imports", () => {
  test.each([
    [
      "a.js",
      'import "./b";\nexport * from "./c";\nrequire("./d");\njest.mock("./e");\n// import "./f"',
      ["b.js", "c.js", "d.js", "e.js"],
    ],
    ["a.py", "from p import b, value\n# import c", ["p/__init__.py", "p/b.py"]],
    ["bin/run", "#!/usr/bin/env python3\nimport c", ["c.py"]],
    ["a.go", 'package a\nimport ("fmt"; "m/b")', ["b/b.go"]],
  ])("%s", async (path, text, expected) => {
    const others = empty("b.js", "c.js", "d.js", "e.js", "f.js", "p/__init__.py", "p/b.py", "c.py");
    const before = { ...others, "b/b.go": "", "go.mod": "module m", [path]: text };
    const { head } = await sampleProject({ before });
    expect(foundIn(await head.importsOf(path)).flatMap(({ paths }) => paths)).toEqual(expected);
  });

  test("is unknown if it does not parse", async () => {
    const { head } = await sampleProject({ before: { "a.js": "import {" } });
    expect(await head.importsOf("a.js")).toMatchObject({ kind: "unknown" });
  });

  test("is told for each side, and a relative import reads no settings", async () => {
    const before = { ...empty("a.js", "b.js"), "tsconfig.json": "{}" };
    const { base, head, source } = await sampleProject({ before, after: { "b.js": null } });
    expect(await base.resolveImport("a.js", "./b")).toEqual({ kind: "files", paths: ["b.js"] });
    expect(source.batches).toEqual([]);
    expect(await head.resolveImport("a.js", "./b")).toEqual({ kind: "missing" });
  });
});
