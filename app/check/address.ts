import { createHmac, randomUUID } from "node:crypto";
import { once } from "node:events";
import { connect } from "node:net";
import { RemitError } from "../../core/errors.js";
import { currentProxySettings, fetchWithProxy } from "../../github/proxy/fetch.js";
import { proxyFor } from "../../github/proxy/settings.js";
import { type Config, WEBHOOK_PATH } from "../config.js";
import { WRONG_SIGNATURE } from "../routes.js";
import { notChecked, ok, type Outcome, problem, reasonOf, warning } from "./outcome.js";

/** As long as GitHub waits for a webhook's answer. */
const TIMEOUT_MS = 10_000;

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const LOOPBACK_FOR: Record<string, string> = { "0.0.0.0": "127.0.0.1", "::": "::1" };

/** What the address gives while Remit is not running: by itself, or through a proxy. */
const STOPPED_CODES = ["ECONNREFUSED", "ECONNRESET", "UND_ERR_SOCKET"];
const STOPPED_STATUSES = [502, 503, 504];

export async function checkPublicAddress(config: Partial<Config>): Promise<Outcome[]> {
  const { publicUrl, apiUrl, webhookSecret } = config;
  if (publicUrl === undefined) return [notChecked("PUBLIC_URL is not valid.")];
  if (publicUrl === null) {
    const fix = "Set it to the origin at which GitHub and people reach Remit.";
    return [warning("PUBLIC_URL is not set, so sign-in works only where Remit listens.", fix)];
  }
  const answer = webhookSecret
    ? await sendPing(publicUrl, webhookSecret, config)
    : notChecked(`Whether ${publicUrl} leads to Remit: that needs WEBHOOK_SECRET.`);
  return [...(apiUrl ? checkForm(publicUrl, apiUrl) : []), answer];
}

export function checkForm(publicUrl: string, apiUrl: string): Outcome[] {
  const isLoopback = (url: string) => LOOPBACK.test(new URL(url).hostname);
  const fix = "Put Remit behind a proxy that ends TLS, and set PUBLIC_URL to its https:// address.";
  if (isLoopback(publicUrl)) {
    return isLoopback(apiUrl) ? [] : [problem(`GitHub cannot reach ${publicUrl}.`, fix)];
  }
  if (publicUrl.startsWith("https:")) return [];
  return [warning("PUBLIC_URL is not HTTPS, so events and sessions travel unencrypted.", fix)];
}

/** Takes the way that a webhook does. Remit verifies a ping's signature, and stores nothing. */
async function sendPing(publicUrl: string, secret: string, config: Partial<Config>) {
  const body = JSON.stringify({ zen: "remit serve --check" });
  const headers = {
    "content-type": "application/json",
    "x-github-event": "ping",
    "x-github-delivery": randomUUID(),
    "x-hub-signature-256": `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`,
  };
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const request = { method: "POST", headers, body, redirect: "manual", signal } as const;
    const answer = await fetchWithProxy(publicUrl + WEBHOOK_PATH, request);
    if (!STOPPED_STATUSES.includes(answer.status)) {
      return explainAnswer(publicUrl, answer.status, (await answer.text()).trim());
    }
    return await explainSilence(publicUrl, `status ${answer.status}`, config);
  } catch (error) {
    if (error instanceof RemitError) throw error;
    // An outbound proxy does not say why it could not connect.
    if (proxyFor(publicUrl, currentProxySettings())) {
      return explainSilence(publicUrl, reasonOf(error), config);
    }
    const cause = (error as { cause?: NodeJS.ErrnoException }).cause ?? error;
    const { code = "" } = cause as NodeJS.ErrnoException;
    if (STOPPED_CODES.includes(code)) return explainSilence(publicUrl, code, config);
    return problem(
      `${publicUrl} cannot be reached from here: ${reasonOf(cause)}.`,
      "Check PUBLIC_URL, its DNS record, its certificate and the firewall.",
    );
  }
}

function explainAnswer(publicUrl: string, status: number, text: string): Outcome {
  if (status === 202 && text === "ok") {
    return ok(`${publicUrl} leads to a Remit that has this WEBHOOK_SECRET.`);
  }
  if (text === WRONG_SIGNATURE) {
    return problem(
      `The Remit at ${publicUrl} has another WEBHOOK_SECRET.`,
      "Restart it with these settings, or correct PUBLIC_URL.",
    );
  }
  return problem(
    `${publicUrl} answers a webhook with status ${status}, and not as Remit does.`,
    `Have your reverse proxy pass ${WEBHOOK_PATH} to a Remit with the role "all" or "web", with no redirect or sign-in.`,
  );
}

async function explainSilence(publicUrl: string, reason: string, config: Partial<Config>) {
  const { host = "", port = 0, role } = config;
  if (role !== "worker" && port > 0 && (await isListening(LOOPBACK_FOR[host] ?? host, port))) {
    return problem(
      `Port ${port} is open on this machine, but ${publicUrl} does not lead to it (${reason}).`,
      `Have your reverse proxy pass requests to port ${port}. If it runs elsewhere, set HOST=0.0.0.0.`,
    );
  }
  return notChecked(
    `Whether ${publicUrl} leads to Remit: nothing answers (${reason}), and Remit is not running here.`,
    "Start `remit serve`, and run this again beside it.",
  );
}

async function isListening(host: string, port: number): Promise<boolean> {
  const socket = connect({ host, port });
  try {
    await once(socket, "connect", { signal: AbortSignal.timeout(TIMEOUT_MS) });
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}
