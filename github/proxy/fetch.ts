import { proxyFor, type ProxySettings, readProxySettings } from "./settings.js";

/** Node's responses and undici's are of different classes, with the same fields. */
type Answer = Omit<Response, "clone">;

let chosen: ProxySettings | undefined;

/** Replaces the environment's settings, for every later request of this thread. */
export function useProxySettings(settings: ProxySettings): void {
  chosen = settings;
}

export function currentProxySettings(): ProxySettings {
  return chosen ?? readProxySettings(process.env);
}

/** `fetch`, obeying HTTPS_PROXY, HTTP_PROXY and NO_PROXY. Every outbound request should use it. */
export async function fetchWithProxy(url: string, init: RequestInit): Promise<Answer> {
  const proxy = proxyFor(url, currentProxySettings());
  if (!proxy) return fetch(url, init);
  const { sendThrough } = await import("./send.js");
  return sendThrough(proxy, url, init);
}
