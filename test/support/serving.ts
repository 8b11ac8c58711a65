import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { REMIT } from "./run.js";

export type Serving = Awaited<ReturnType<typeof startServing>>;

const running = new Set<() => Promise<unknown>>();

/** Starts the built `remit serve`, and waits for it to print an address. */
export async function startServing(
  args: string[],
  cwd: string,
  env: Record<string, string>,
  command = REMIT,
) {
  const child = spawn(process.execPath, [command, "serve", ...args], { cwd, env });
  const exited = once(child, "exit").then(([status]) => status as number | null);
  const end = (signal: NodeJS.Signals = "SIGKILL") => {
    child.kill(signal);
    return exited;
  };
  running.add(end);

  const lines = createInterface(child.stdout);
  const printed = (pattern: RegExp) =>
    new Promise<string>((resolve) => {
      lines.on("line", (line) => {
        const match = pattern.exec(line);
        if (match) resolve(match[0]);
      });
    });
  const url = await Promise.race([printed(/http:\/\/127[^\s"]+/), exited]);
  if (typeof url !== "string") throw new Error(`It ended: ${String(child.stderr.read())}`);
  return { url, exited, printed, end };
}

export async function endAllServing(): Promise<void> {
  await Promise.all([...running].map((end) => end()));
  running.clear();
}
