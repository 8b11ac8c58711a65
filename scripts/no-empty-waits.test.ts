import { expect, test } from "@jest/globals";
import { build } from "esbuild";
import { ROOT, runNode } from "../test/support/run.js";
import { noEmptyWaits } from "./no-empty-waits.js";

const PRINT_WAITS = `
  const waits = [];
  const { setTimeout: real } = globalThis;
  globalThis.setTimeout = (callback, ms) => (waits.push(ms), real(callback, ms));
  Date.now = () => 0;
  const limiter = new (require("bottleneck/light.js"))({ minTime: 20 });
  Promise.all([1, 2].map((job) => limiter.schedule(async () => job))).then((jobs) =>
    console.log(JSON.stringify({ jobs, waits })),
  );`;

test("the bundled Bottleneck sets no timer of 0 ms, and keeps its real pauses", async () => {
  const { outputFiles } = await build({
    stdin: { contents: PRINT_WAITS, resolveDir: ROOT },
    bundle: true,
    minify: true,
    write: false,
    platform: "node",
    plugins: [noEmptyWaits],
  });
  const { stdout } = await runNode(["--eval", outputFiles[0]?.text ?? ""]);
  expect(JSON.parse(stdout)).toEqual({ jobs: [1, 2], waits: [20] });
});
