// A released tag holds the bundle. Any other ref builds it once, from its own lockfile.
// This file runs as it is, before anything is installed, so it is plain JavaScript.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

const COULD_NOT_RUN = 2;
const root = fileURLToPath(new URL("..", import.meta.url));
const bundle = new URL("bundle/index.js", import.meta.url);

/** Runs in the Action's own folder, never the workspace, and without the Action's inputs. */
function run(command) {
  const variables = Object.entries(process.env).filter(([name]) => !name.startsWith("INPUT_"));
  const options = { cwd: root, env: Object.fromEntries(variables), shell: true, stdio: "inherit" };
  if (spawnSync(command, options).status === 0) return;
  console.log(
    `::error::Remit could not build itself: "${command}" failed. Use a released tag, which needs no build.`,
  );
  process.exit(COULD_NOT_RUN);
}

if (!existsSync(bundle)) {
  console.log(
    "This ref of Remit holds no bundle, so it builds one. A released tag starts at once.",
  );
  run("npm ci --ignore-scripts --include=dev --no-audit --no-fund --loglevel=error");
  run("npm run --silent build:action");
}
await import(bundle.href);
