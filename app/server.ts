import { setTimeout as pause } from "node:timers/promises";
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import type { Logger } from "pino";
import { Clients, createProbot } from "./clients.js";
import type { Config } from "./config.js";
import { listen } from "./events.js";
import { listenOn } from "./listen.js";
import { createLog } from "./log.js";
import { operatorRoutes, webhookRoute } from "./routes.js";
import { Service } from "./service.js";
import { openStorage } from "./storage.js";
import { measureBacklog } from "./store/jobs.js";
import { queuePage } from "./web/index.js";
import { Workers } from "./workers.js";

const IDLE_POLL_MS = 20;

export interface ServerOptions {
  log?: Logger;
  /** The worker threads' entry point, for a server that is not run from the bundle. */
  workerUrl?: URL;
}

export interface Server {
  url: string;
  service: Service;
  /** Resolves once no job is stored, which includes any that wait for another try. */
  idle: () => Promise<void>;
  /** Stops taking work, lets what is under way finish, and closes the store. */
  stop: () => Promise<void>;
}

export async function startServer(config: Config, options: ServerOptions = {}): Promise<Server> {
  const log = options.log ?? createLog(config.logLevel);
  const { role } = config;
  const probot = await createProbot(config, log);
  const storage = await openStorage(config, log);
  const service = new Service(config, storage, new Clients(probot, config), log);
  listen(probot, service);

  let stopped: Promise<void> | null = null;
  const listener = await listenOn(config, (url) => {
    const routes = new Hono().route(
      "/",
      operatorRoutes(service, () => stopped !== null),
    );
    if (role !== "worker") {
      routes.route("/", webhookRoute(service, probot)).route("/", queuePage(service, url));
    }
    return routes.onError((error, call) => {
      if (error instanceof HTTPException) return error.getResponse();
      log.error({ err: error, route: call.req.path }, "A request failed");
      return call.text("Remit could not handle this. The cause is in its log.\n", 500);
    });
  }).catch(async (error: unknown) => {
    await storage.close();
    throw error;
  });

  const workers = role === "web" ? null : new Workers(service, options.workerUrl);
  await workers?.started;
  log.info({ url: listener.url, role, store: config.store.kind }, "Listening");

  async function stop(): Promise<void> {
    // Webhooks are still taken and stored while the last jobs finish.
    await workers?.stop();
    await listener.close(config.drainSeconds * 1000);
    await storage.close();
    log.info("Stopped");
  }

  async function idle(): Promise<void> {
    while ((await measureBacklog(storage.db)).count > 0) await pause(IDLE_POLL_MS);
  }

  return { url: listener.url, service, idle, stop: () => (stopped ??= stop()) };
}
