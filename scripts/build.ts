import { build } from "esbuild";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundle, PROJECT_ROOT } from "./bundle.js";
import { compileCommand } from "./compile.js";

const ENTRY_POINTS = {
  command: "cli/main.ts",
  index: "pipeline/index.ts",
  "review-worker": "app/review-worker.ts",
};
const outdir = join(PROJECT_ROOT, "dist");

await compileCommand(pathToFileURL(`${outdir}/`), await bundle(ENTRY_POINTS, outdir));
await build({
  absWorkingDir: PROJECT_ROOT,
  entryPoints: ["cli/start/remit.ts"],
  outfile: join(outdir, "remit.cjs"),
  bundle: true,
  format: "cjs",
  platform: "node",
  target: "node20",
});
// Scripts that start the command by this path keep working.
await writeFile(join(outdir, "remit.js"), '#!/usr/bin/env node\nimport "./remit.cjs";\n', {
  mode: 0o755,
});
