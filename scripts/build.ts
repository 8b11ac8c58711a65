import { join } from "node:path";
import { bundle, PROJECT_ROOT } from "./bundle.js";

const ENTRY_POINTS = {
  remit: "cli/main.ts",
  index: "pipeline/index.ts",
  "review-worker": "app/review-worker.ts",
};

await bundle(ENTRY_POINTS, join(PROJECT_ROOT, "dist"));
