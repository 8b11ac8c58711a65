import { Hono } from "hono";
import { bearerAuth } from "hono/bearer-auth";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import type { Probot } from "probot";
import { WEBHOOK_PATH } from "./config.js";
import type { Service } from "./service.js";
import { troubleOf } from "./store/trouble.js";

/** GitHub sends up to 25 MB, but not for the events that Remit asks for. */
const LARGEST_WEBHOOK_BYTES = 5 * 1024 * 1024;

export const WRONG_SIGNATURE = "The signature does not match.";

type WebhookEvent = Parameters<Probot["receive"]>[0];

/** Health, readiness and metrics, which every role serves. */
export function operatorRoutes(service: Service, isDraining: () => boolean) {
  const { db, health, config, metrics, log } = service;
  const routes = new Hono();
  routes.get("/healthz", (call) => call.text("ok\n"));

  routes.get("/readyz", async (call) => {
    if (isDraining()) return call.text("stopping\n", 503);
    try {
      await health.test(db, config.pauseMs);
      return call.text("ok\n");
    } catch (error) {
      log.warn({ err: error }, "The store failed");
      return call.text(`${troubleOf(error)?.cause ?? "the database does not answer"}\n`, 503);
    }
  });

  if (config.metricsToken !== null) {
    routes.use("/metrics", bearerAuth({ token: config.metricsToken }));
  }
  routes.get("/metrics", async (call) =>
    call.body(await metrics.registry.metrics(), 200, {
      "content-type": metrics.registry.contentType,
    }),
  );
  return routes;
}

/** Probot's own middleware reads a body of any size, and answers 202 for work that may yet fail. */
export function webhookRoute({ metrics, log }: Service, probot: Probot) {
  return new Hono().post(
    WEBHOOK_PATH,
    async (call, next) => {
      const stopTimer = metrics.webhooks.startTimer();
      await next();
      stopTimer({ status: call.res.status });
    },
    bodyLimit({ maxSize: LARGEST_WEBHOOK_BYTES }),
    async (call) => {
      const name = call.req.header("x-github-event");
      const id = call.req.header("x-github-delivery");
      const signature = call.req.header("x-hub-signature-256");
      const body = await call.req.text();
      if (!name || !id || !signature || !body) throw refusal(400, "This is not a GitHub webhook.");
      if (!(await probot.webhooks.verify(body, signature))) {
        log.warn("Refused a webhook. WEBHOOK_SECRET must be the secret in the App's settings");
        throw refusal(401, WRONG_SIGNATURE);
      }

      await probot.webhooks.receive({ id, name, payload: parsePayload(body) } as WebhookEvent);
      log.debug({ delivery: id, event: name }, "Took a webhook");
      return call.text("ok\n", 202);
    },
  );
}

function parsePayload(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    throw refusal(400, "The body is not JSON. Set the webhook's content type to application/json.");
  }
}

function refusal(status: 400 | 401, message: string): HTTPException {
  return new HTTPException(status, { message: `${message}\n` });
}
