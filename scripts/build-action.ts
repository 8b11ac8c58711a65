import { bundleAction } from "./bundle.js";

await bundleAction(process.argv[2]);
