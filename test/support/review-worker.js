// Lets a worker thread load the App's TypeScript, for a server that is not run from the bundle.
import { register } from "tsx/esm/api";

register();
export default (await import("../../app/review-worker.ts")).default;
