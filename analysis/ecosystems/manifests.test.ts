import { expect, test } from "@jest/globals";
import { Document } from "../../core/document.js";
import { crlf, json, text } from "../../test/support/text.js";
import { readDependencies } from "./manifests.js";

async function read(path: string, source: string): Promise<string[]> {
  const dependencies = await readDependencies(new Document(path, crlf(source)));
  return dependencies.map(
    ({ line, role, name, origin, address, range }) =>
      `${line} ${role} ${name} ${origin} ${address ?? range}`,
  );
}

test("package.json, with aliases and overrides", async () => {
  const manifest = {
    dependencies: { a: "^1.0.0", b: "npm:@org/real@2.0.0", c: "owner/c#main", d: "workspace:*" },
    overrides: { e: { ".": "1.0.0", "f@2": "https://files.invalid/f.tgz" } },
    resolutions: { "**/a/@org/g": "3.0.0" },
  };
  expect(await read("web/package.json", json(manifest))).toEqual([
    "3 runtime a registry ^1.0.0",
    "4 runtime @org/real registry 2.0.0",
    "5 runtime c git github:owner/c#main",
    "6 runtime d local workspace:*",
    "15 override @org/g registry 3.0.0",
    "10 override e registry 1.0.0",
    "11 override f url https://files.invalid/f.tgz",
  ]);
});

test("requirements, with options, markers and continued lines", async () => {
  const source = text`
    -r base.txt
    Flask_Login[extra] >= 1.0 ; python_version > "3.8"  # sessions
    six==1.16.0 \\
        --hash=sha256:00
    -e git+https://git.invalid/a/b.git@v1#egg=tool
    wheel @ https://files.invalid/wheel.whl
    ./local
  `;
  expect(await read("requirements.txt", source)).toEqual([
    "2 runtime flask-login registry >=1.0",
    "3 runtime six registry ==1.16.0",
    "5 runtime tool git git+https://git.invalid/a/b.git@v1#egg=tool",
    "6 runtime wheel url https://files.invalid/wheel.whl",
  ]);
});

test("pyproject.toml for uv and Poetry", async () => {
  const source = text`
    [project]
    dependencies = ["httpx>=0.27", "sdk"]
    [tool.uv.sources]
    sdk = { git = "https://git.invalid/sdk", rev = "abc" }
    [tool.poetry.dependencies]
    python = "^3.10"
    [tool.poetry.group.dev.dependencies]
    pytest = { version = "^8" }
  `;
  expect(await read("pyproject.toml", source)).toEqual([
    "2 runtime httpx registry >=0.27",
    "4 runtime sdk git https://git.invalid/sdk#abc",
    "8 development pytest registry ^8",
  ]);
});

test.each([
  ["setup.py", 'setup(name="a",\n  install_requires=["six>=1"])\n'],
  ["setup.cfg", "[options]\ninstall_requires = six>=1\n"],
  ["Pipfile", '[packages]\nsix = ">=1"\n'],
])("%s", async (path, source) => {
  expect(await read(path, source)).toEqual(["2 runtime six registry >=1"]);
});

test("go.mod", async () => {
  const source = text`
    module code.invalid/app
    require (
      code.invalid/a v1.0.0
      code.invalid/b v2.0.0 // indirect
    )
    replace code.invalid/a => fork.invalid/a v1.0.1
    replace code.invalid/b v2.0.0 => ../b
  `;
  expect(await read("go.mod", source)).toEqual([
    "3 runtime code.invalid/a registry v1.0.0",
    "4 indirect code.invalid/b registry v2.0.0",
    "6 override code.invalid/a git https://fork.invalid/a@v1.0.1",
    "7 override code.invalid/b local ../b",
  ]);
});
