// Node's own fetch takes no proxy, and an agent works only with the fetch of its own version.
import { fetch, ProxyAgent, type Response } from "undici";
import { describeError } from "../../core/errors.js";
import type { Proxy } from "./settings.js";

const agents = new Map<string, ProxyAgent>();

export async function sendThrough(proxy: Proxy, url: string, init: RequestInit): Promise<Response> {
  // Proxies often allow tunnels only to port 443, so plain HTTP is sent without one.
  const dispatcher =
    agents.get(proxy.url) ?? new ProxyAgent({ uri: proxy.url, proxyTunnel: false });
  agents.set(proxy.url, dispatcher);
  try {
    return await fetch(url, { ...init, dispatcher });
  } catch (error) {
    const reason = describeError(rootCauseOf(error));
    throw new Error(`A request through the proxy in ${proxy.variable} failed: ${reason}`, {
      cause: error,
    });
  }
}

function rootCauseOf(error: unknown): unknown {
  return error instanceof Error && error.cause ? rootCauseOf(error.cause) : error;
}
