import { createHmac, randomUUID } from "node:crypto";
import type { WebhookEvent } from "../events.js";
import type { World } from "./world.js";

const LOOPBACK_HOSTS = ["127.0.0.1", "localhost", "[::1]"];
const ANSWER_TIMEOUT_MS = 10_000;

export interface DeliveryOptions {
  /** The `X-GitHub-Delivery` header. */
  id?: string;
  secret?: string;
}

export interface Delivery {
  id: number;
  guid: string;
  url: string;
  event: WebhookEvent<object, object>;
  /** By the machine's clock. */
  deliveredAt: string;
  isRedelivery: boolean;
  /** Zero where nothing answered. */
  status: number;
}

/** Sends the App's webhooks, and keeps the log from which it can ask for one again. */
export class Webhooks {
  /** Oldest first. */
  readonly log: Delivery[] = [];

  constructor(private readonly world: World) {}

  async deliver(url: string, event: Delivery["event"], options: DeliveryOptions = {}) {
    if (!LOOPBACK_HOSTS.includes(new URL(url).hostname)) {
      throw new Error(`The stand-in delivers only to loopback addresses, not to ${url}.`);
    }
    const { id = randomUUID(), secret = this.world.app.webhookSecret } = options;
    const body = JSON.stringify(event.payload);
    const headers = {
      "content-type": "application/json",
      "x-github-event": event.name,
      "x-github-delivery": id,
      "x-hub-signature-256": `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`,
    };
    const request = { method: "POST", headers, body, redirect: "manual" } as const;
    let status = 0;
    try {
      const signal = AbortSignal.timeout(ANSWER_TIMEOUT_MS);
      const response = await fetch(url, { ...request, signal });
      status = response.status;
      return response;
    } finally {
      this.record(url, event, status, id);
    }
  }

  /** Logs an event as sent while the App was down. */
  miss(url: string, event: Delivery["event"]): void {
    this.record(url, event, 0, randomUUID());
  }

  private record(url: string, event: Delivery["event"], status: number, guid: string): void {
    const isRedelivery = this.log.some((earlier) => earlier.guid === guid);
    const deliveredAt = new Date().toISOString();
    this.log.push({ id: this.world.nextId(), guid, url, event, deliveredAt, isRedelivery, status });
  }
}
