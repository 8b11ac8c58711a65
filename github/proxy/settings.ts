import { BlockList, isIP } from "node:net";
import { RemitError } from "../../core/errors.js";

/** Plain data, so that a worker thread can be handed it without the rest of the environment. */
export type ProxySettings = Record<"HTTP_PROXY" | "HTTPS_PROXY" | "NO_PROXY", string>;

export interface Proxy {
  /** The variable that named it. Messages give this, since the address may hold a password. */
  variable: string;
  url: string;
}

/** As with curl, a name in lower case comes first. */
export function readProxySettings(environment: Partial<Record<string, string>>): ProxySettings {
  const read = (name: string) =>
    (environment[name.toLowerCase()] || environment[name] || "").trim();
  return {
    HTTP_PROXY: read("HTTP_PROXY"),
    HTTPS_PROXY: read("HTTPS_PROXY"),
    NO_PROXY: read("NO_PROXY"),
  };
}

/** Null where the address is reached directly. */
export function proxyFor(address: string, settings: ProxySettings): Proxy | null {
  const target = URL.parse(address);
  const variable = target?.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY";
  const given = settings[variable];
  if (!target || given === "") return null;
  const exceptions = settings.NO_PROXY.toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  if (exceptions.some((exception) => covers(exception, target))) return null;

  const url = URL.parse(given.includes("://") ? given : `http://${given}`);
  if (url?.protocol !== "http:" && url?.protocol !== "https:") {
    throw new RemitError(
      `${variable} is not the address of an http or https proxy.`,
      `Write it as http://USER:PASSWORD@HOST:PORT, with the password percent-encoded, or add ${target.hostname} to NO_PROXY.`,
    );
  }
  return { variable, url: url.href };
}

/** An exception is `*`, a range of addresses, or a host with its subdomains and perhaps a port. */
function covers(exception: string, target: URL): boolean {
  const host = withoutBrackets(target.hostname);
  if (exception === "*" || exception === host) return true;
  if (exception.includes("/")) return isInRange(host, exception);

  const [, name = "", port] = /^(?:\*?\.)?(.*?)(?::(\d+))?$/.exec(exception) ?? [];
  const targetPort = target.port || (target.protocol === "https:" ? "443" : "80");
  if (port !== undefined && port !== targetPort) return false;
  return host === withoutBrackets(name) || (isIP(host) === 0 && host.endsWith(`.${name}`));
}

function isInRange(host: string, range: string): boolean {
  const [network = "", bits = ""] = range.split("/");
  const version = isIP(host);
  const isPrefix = /^\d+$/.test(bits) && Number(bits) <= (version === 4 ? 32 : 128);
  if (version === 0 || isIP(network) !== version || !isPrefix) return false;

  const family = version === 4 ? "ipv4" : "ipv6";
  const addresses = new BlockList();
  addresses.addSubnet(network, Number(bits), family);
  return addresses.check(host, family);
}

function withoutBrackets(host: string): string {
  return host.replace(/^\[(.*)\]$/, "$1");
}
