import { afterAll, expect, test } from "@jest/globals";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Progress } from "../core/progress.js";
import { reviewLocal } from "../pipeline/review-local.js";
import { GitRepository } from "../test/stand-in/git-repository.js";
import { ProgressLine } from "./progress.js";

const CLEAR = "\r\u001b[K";
const HALF: Progress = { step: "files", done: 1, total: 2 };

const folder = mkdtempSync(join(tmpdir(), "remit-progress-"));
afterAll(() => rmSync(folder, { recursive: true }));

function screen({ isTTY = true, columns = 80 } = {}) {
  const state = { now: 0, written: [] as string[] };
  const write = (text: string) => state.written.push(text) > 0;
  return { state, line: new ProgressLine({ isTTY, columns, write }, () => state.now) };
}

/** What is written where the work reports at these times, and then fails. */
async function writtenAt(times: number[], terminal?: Parameters<typeof screen>[0]) {
  const { state, line } = screen(terminal);
  const work = () => {
    for (state.now of times) line.update(HALF);
    return Promise.reject(new Error("Stopped"));
  };
  await expect(line.during(work)).rejects.toThrow("Stopped");
  return state.written;
}

test("long work shows a line, which is redrawn sparingly and cleared at the end", async () => {
  const drawn = `${CLEAR}Checking files ██████████░░░░░░░░░░ 1 of 2`;
  expect(await writtenAt([900, 1000, 1050, 1100])).toEqual([drawn, drawn, CLEAR]);
});

test("short work shows nothing, and nor does a pipe", async () => {
  expect(await writtenAt([0, 900])).toEqual([]);
  expect(await writtenAt([5000], { isTTY: false })).toEqual([]);
});

test("the line never wraps", async () => {
  expect(await writtenAt([1000], { columns: 9 })).toEqual([`${CLEAR}Checking`, CLEAR]);
});

test("a review shows each step, and no name from the change", async () => {
  const repository = new GitRepository({ parentFolder: folder });
  const base = repository.commit({ files: { "a.txt": "a\n" } });
  const head = repository.commit({ files: { "\u001b[2Jhostile.sh": "ls\n" }, message: "hostile" });
  const { state, line } = screen();
  const onProgress = (progress: Progress) => {
    state.now += 1000;
    line.update(progress);
  };
  await reviewLocal({ repo: repository.path, base, head, onProgress });

  const steps = state.written.map((text) =>
    text.replace(CLEAR, "").replace(/ [█░]+ \d+ of \d+$/, ""),
  );
  expect([...new Set(steps)]).toEqual([
    "Judging scope",
    "Checking files",
    "Running rules on the whole change",
    "Writing the brief",
  ]);
});
