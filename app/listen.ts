import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import { describeError, RemitError } from "../core/errors.js";
import type { Addresses } from "./config.js";

/** GitHub itself gives up on a webhook after 10 seconds, and Enterprise Server after 30. */
const REQUEST_TIMEOUT_MS = 30_000;

/** Longer than a load balancer's, which would otherwise reuse a connection as it closes. */
const KEEP_ALIVE_MS = 65_000;

export interface Listener {
  url: string;
  /** Lets requests under way finish, for at most this long. */
  close: (graceMs: number) => Promise<void>;
}

/** The routes are made once the port is known, which with port 0 is only after listening. */
export async function listenOn(
  { host, port }: Addresses,
  routesFor: (url: string) => Pick<Hono, "fetch">,
): Promise<Listener> {
  const server = createServer({
    requestTimeout: REQUEST_TIMEOUT_MS,
    keepAliveTimeout: KEEP_ALIVE_MS,
  });
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw new RemitError(
      `Remit cannot listen on ${host}, port ${port}: ${describeError(error)}`,
      "Set HOST or PORT to something else.",
    );
  }

  const name = host.includes(":") ? `[${host}]` : host;
  const url = `http://${name}:${(server.address() as AddressInfo).port}`;
  const respond = getRequestListener(routesFor(url).fetch, { overrideGlobalObjects: false });
  server.on("request", (request, response) => void respond(request, response));

  async function close(graceMs: number): Promise<void> {
    const closed = once(server.close(), "close");
    const sweeper = setInterval(() => server.closeIdleConnections(), 50);
    const deadline = setTimeout(() => server.closeAllConnections(), graceMs);
    await closed;
    clearInterval(sweeper);
    clearTimeout(deadline);
  }
  return { url, close };
}
