import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Faults } from "./faults.js";
import { commonPathOf } from "./model/edition.js";
import type { World } from "./model/world.js";
import { parseIfJson, type AnsweredRequest, type ReceivedRequest } from "./requests.js";
import { createApi } from "./routes/index.js";
import { TrafficRecorder } from "./traffic.js";

const LOOPBACK = "127.0.0.1";

async function receive(world: World, request: Request): Promise<ReceivedRequest> {
  const url = new URL(request.url);
  return {
    method: request.method,
    path: commonPathOf(world.edition, url.pathname),
    query: Object.fromEntries(url.searchParams),
    headers: Object.fromEntries(request.headers),
    body: parseIfJson(await request.clone().text()),
  };
}

/** Serves a world on two free loopback ports, and tells the world their addresses. */
export async function listen(
  world: World,
  faults: Faults,
  log: AnsweredRequest[],
): Promise<Server[]> {
  const api = createApi(world);
  const traffic = new TrafficRecorder();

  async function handle(request: Request): Promise<Response> {
    const received = await receive(world, request);
    const serve = async () => {
      const served = await api.fetch(request);
      await traffic.record(received, served);
      return served;
    };
    const response = (await faults.apply(received, serve)) ?? (await serve());
    response.headers.set("date", new Date(world.now).toUTCString());
    log.push({ ...received, status: response.status });
    return response;
  }

  // The product often runs in this process too, and must keep Node's own Request and Response.
  const listener = getRequestListener(handle, { overrideGlobalObjects: false });
  async function start() {
    const server = createServer((incoming, outgoing) => void listener(incoming, outgoing));
    // Git blocks the event loop, so an idle timeout could close a socket just as it is reused.
    server.keepAliveTimeout = 0;
    await once(server.listen(0, LOOPBACK), "listening");
    const { port } = server.address() as AddressInfo;
    return { server, origin: `http://${LOOPBACK}:${port}` };
  }

  const [main, downloads] = await Promise.all([start(), start()]);
  world.url = main.origin + world.edition.restRoot;
  world.downloadUrl = downloads.origin;
  return [main.server, downloads.server];
}
