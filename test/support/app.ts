import type { DestinationStream } from "pino";
import { type Environment, readConfig, WEBHOOK_PATH } from "../../app/config.js";
import { createLog } from "../../app/log.js";
import { type Server, startServer } from "../../app/server.js";
import type { GitHub, WebhookEvent } from "../stand-in/index.js";

const BUILT_WORKER = new URL("../../dist/review-worker.js", import.meta.url);

type AnyEvent = WebhookEvent<object, object>;

export interface TestApp extends Server {
  webhookUrl: string;
  /** Delivers each event, and fails unless the App takes it. */
  deliver: (...events: AnyEvent[]) => Promise<void>;
  /** Delivers, and waits until all that follows from it is done. */
  handle: (...events: AnyEvent[]) => Promise<void>;
}

/** Settings for an App on a free loopback port that talks to the stand-in, with short pauses. */
export function appEnvironment(github: GitHub): Record<string, string> {
  return {
    HOST: "127.0.0.1",
    PORT: "0",
    GITHUB_API_URL: github.url,
    APP_ID: String(github.app.id),
    PRIVATE_KEY: github.app.privateKey,
    WEBHOOK_SECRET: github.app.webhookSecret,
    GITHUB_CLIENT_ID: github.app.clientId,
    GITHUB_CLIENT_SECRET: github.app.clientSecret,
    DATABASE_PATH: ":memory:",
    REMIT_CONCURRENCY: "1",
    REMIT_CATCH_UP_MINUTES: "0",
    REMIT_PAUSE_MS: "2",
    LOG_LEVEL: process.env.LOG_LEVEL ?? "silent",
  };
}

/** The real App, in this process. Its worker threads need `npm run build`, which `npm test` runs. */
export async function startApp(
  github: GitHub,
  environment: Environment = {},
  options: { logTo?: DestinationStream; workerUrl?: URL } = {},
): Promise<TestApp> {
  const config = readConfig({ ...appEnvironment(github), ...environment });
  const server = await startServer(config, {
    log: createLog(config.logLevel, options.logTo),
    workerUrl: options.workerUrl ?? BUILT_WORKER,
  });
  const webhookUrl = server.url + WEBHOOK_PATH;

  async function deliver(...events: AnyEvent[]): Promise<void> {
    for (const event of events) {
      const response = await github.deliver(webhookUrl, event);
      const answer = await response.text();
      if (!response.ok) throw new Error(`The App answered ${response.status}: ${answer}`);
    }
  }

  async function handle(...events: AnyEvent[]): Promise<void> {
    await deliver(...events);
    await server.idle();
  }

  return { ...server, webhookUrl, deliver, handle };
}
