import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import type { GitHub, WebhookEvent } from "../stand-in/index.js";
import { appEnvironment } from "../support/app.js";
import { startServing } from "../support/serving.js";

/** `remit serve` of any built checkout. The paths are written out, since they are part of the promise. */
export async function serve(root: string, github: GitHub, store: Record<string, string> = {}) {
  const env = { ...appEnvironment(github), LOG_LEVEL: "info", ...store };
  const command = join(root, "dist/remit.cjs");
  const app = await startServing(["--settings", devNull], tmpdir(), env, command);
  github.oauth.callbackUrls.push(`${app.url}/auth/callback`);

  async function deliver(event: WebhookEvent): Promise<number> {
    return (await github.deliver(`${app.url}/api/github/webhooks`, event)).status;
  }

  async function handle(event: WebhookEvent): Promise<number> {
    const status = await deliver(event);
    const metrics = async () => (await fetch(`${app.url}/metrics`)).text();
    while (!(await metrics()).includes("\nremit_jobs_waiting 0\n")) await pause(20);
    return status;
  }

  return { ...app, deliver, handle };
}
