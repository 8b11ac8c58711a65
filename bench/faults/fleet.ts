import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { setTimeout as pause } from "node:timers/promises";
import type { Role } from "../../app/config.js";
import { REMIT } from "../../test/support/run.js";

const START_LIMIT_MS = 120_000;

/** One `remit serve` process, which keeps its port across restarts. */
export class Member {
  private child?: ChildProcess;

  private constructor(
    readonly role: Role,
    readonly url: string,
    private readonly environment: Record<string, string>,
  ) {}

  static async create(role: Role, environment: Record<string, string>): Promise<Member> {
    const port = await freePort();
    const settings = { ...environment, PORT: String(port), REMIT_ROLE: role };
    return new Member(role, `http://127.0.0.1:${port}`, settings);
  }

  async start(): Promise<void> {
    const child = spawn(process.execPath, [REMIT, "serve", "--settings", "/dev/null"], {
      cwd: tmpdir(),
      env: this.environment,
      stdio: ["ignore", "inherit", "inherit"],
    });
    this.child = child;
    const deadline = Date.now() + START_LIMIT_MS;
    while (!(await fetch(`${this.url}/readyz`).catch(() => null))?.ok) {
      if (child.exitCode !== null || Date.now() > deadline) {
        throw new Error(`The ${this.role} process did not start.`);
      }
      await pause(100);
    }
  }

  /** Gives the exit status, which is null for a process that the signal killed. */
  async end(signal: "SIGKILL" | "SIGTERM"): Promise<number | null> {
    const { child } = this;
    if (!child) return null;
    if (child.exitCode === null && child.signalCode === null) {
      child.kill(signal);
      await once(child, "exit");
    }
    return child.exitCode;
  }

  /** As its own metrics give it. */
  async jobsWaiting(): Promise<number> {
    const text = await (await fetch(`${this.url}/metrics`)).text();
    return Number(/^remit_jobs_waiting (\d+)$/m.exec(text)?.[1]);
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
