// The bundler puts two files in one chunk if the same entry points reach them. An entry point that
// merely imports a group of files thus keeps them apart, and the command loads them only on use.
import type { Plugin } from "esbuild";
import { readdir } from "node:fs/promises";
import { join } from "node:path";

/** Much code that many reviews do not need. A folder stands for the files directly in it. */
const GROUPS = [
  "yaml",
  "toml-eslint-parser",
  "markdown-it",
  "./core/policy/schema.ts",
  "./core/settings-yaml.ts",
  "./core/scope/block.ts",
  "./analysis/syntax/program.ts",
  "./analysis/syntax/resolve.ts",
  "./analysis/code/security/",
  "./analysis/gates/",
  "./analysis/instructions/",
  "./analysis/ecosystems/",
  "./analysis/shell/",
  "./analysis/shell/sources/",
  "./analysis/workflow/",
  "./analysis/workflow/expressions.ts",
  "./analysis/workflow/files.ts",
  "./rules/advisories/",
];

/** Where these entry points are written. Only the chunks that they bring about are of use. */
export const GROUPS_FOLDER = "groups";

export const GROUP_ENTRY_POINTS = Object.fromEntries(
  GROUPS.map((group, index) => [`${GROUPS_FOLDER}/${index}`, `group:${group}`]),
);

export const chunkGroups: Plugin = {
  name: "chunk-groups",
  setup(build) {
    const root = build.initialOptions.absWorkingDir ?? "";
    build.onResolve({ filter: /^group:/ }, ({ path }) => ({
      path: path.slice("group:".length),
      namespace: "group",
    }));
    build.onLoad({ filter: /./, namespace: "group" }, async ({ path }) => {
      const members = path.endsWith("/") ? await sourceFilesIn(root, path) : [path];
      const imports = members.map((member) => `import ${JSON.stringify(member)};`);
      return { contents: imports.join("\n"), resolveDir: root };
    });
  },
};

async function sourceFilesIn(root: string, folder: string): Promise<string[]> {
  const names = await readdir(join(root, folder));
  return names.filter((name) => /(?<!\.test)\.ts$/.test(name)).map((name) => folder + name);
}
