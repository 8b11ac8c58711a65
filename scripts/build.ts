import { join } from "node:path";
import { bundle, PROJECT_ROOT } from "./bundle.js";

await bundle({ remit: "cli/main.ts" }, join(PROJECT_ROOT, "dist"));
