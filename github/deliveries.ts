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

export async function redeliver({ api }: GitHub, id: string): Promise<void> {
  // These ids exceed 2^53. Octokit's types ask for a number, but it passes text on as it is.
  await api.rest.apps.redeliverWebhookDelivery({
    ...NO_RETRIES,
    delivery_id: id as unknown as number,
  });
}
