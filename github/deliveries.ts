import { groupBy } from "../core/collections.js";
import { type GitHub, NO_RETRIES } from "./client.js";

const MOST_DELIVERIES = 20_000;

/** An event that is refused this often will be refused again. */
const MOST_FAILURES = 10;

/** The ids of webhooks sent since a time that never got through. Needs the App's own token. */
export async function listFailedDeliveries({ api }: GitHub, since: number): Promise<string[]> {
  const attempts: { id: string; guid: string; isDelivered: boolean }[] = [];
  const pages = api.paginate.iterator(api.rest.apps.listWebhookDeliveries, { per_page: 100 });
  for await (const { data } of pages) {
    const recent = data.filter(({ delivered_at }) => Date.parse(delivered_at) >= since);
    for (const { id, guid, status_code: status } of recent) {
      attempts.push({ id: String(id), guid, isDelivered: status >= 200 && status < 300 });
    }
    if (recent.length < data.length || attempts.length >= MOST_DELIVERIES) break;
  }
  return [...groupBy(attempts, ({ guid }) => guid).values()]
    .filter((tries) => tries.length < MOST_FAILURES && !tries.some((one) => one.isDelivered))
    .map(([newest]) => newest.id)
    .reverse();
}

export interface Delivery {
  deliveredAt: string;
  statusCode: number;
  /** In GitHub's words, such as "timed out". */
  status: string;
}

/** Needs the App's own token. */
export async function readNewestDelivery({ api }: GitHub): Promise<Delivery | null> {
  const [newest] = (await api.rest.apps.listWebhookDeliveries({ per_page: 1 })).data;
  if (!newest) return null;
  return {
    deliveredAt: newest.delivered_at,
    statusCode: newest.status_code,
    status: newest.status,
  };
}

export async function redeliver({ api }: GitHub, id: string): Promise<void> {
  // These ids exceed 2^53. Octokit's types ask for a number, but it passes text on as it is.
  await api.rest.apps.redeliverWebhookDelivery({
    ...NO_RETRIES,
    delivery_id: id as unknown as number,
  });
}
