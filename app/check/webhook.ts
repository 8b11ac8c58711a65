import { readWebhookSettings } from "../../github/app-settings.js";
import { readNewestDelivery } from "../../github/deliveries.js";
import { type Config, WEBHOOK_PATH } from "../config.js";
import type { Connection } from "./app.js";
import { attempt, notChecked, ok, type Outcome, problem, warning } from "./outcome.js";

export async function checkWebhook(connection: Connection, { publicUrl }: Partial<Config>) {
  return [
    ...(await attempt("The webhook's settings", () => checkSettings(connection, publicUrl))),
    ...(await attempt("GitHub's deliveries", async () => [await checkDelivery(connection)])),
  ];
}

async function checkSettings({ github, app }: Connection, publicUrl?: string | null) {
  const webhook = await readWebhookSettings(github);
  const wanted = (publicUrl ?? "PUBLIC_URL") + WEBHOOK_PATH;
  const setUrl = `the webhook URL to ${wanted} at ${app.settingsUrl}`;
  if (!webhook) {
    return [
      problem(
        "The App has no webhook, so GitHub sends no events.",
        `Tick "Active" and set ${setUrl}`,
      ),
    ];
  }

  // Without its query and password, which Remit ignores and which may be secret.
  const { origin, pathname } = new URL(webhook.url);
  const actual = origin + pathname;
  const outcomes: Outcome[] = [];
  if (actual === wanted) {
    outcomes.push(ok(`GitHub sends events to ${actual}`));
  } else if (!publicUrl && pathname === WEBHOOK_PATH) {
    outcomes.push(notChecked(`Whether ${actual} is this server: that needs PUBLIC_URL.`));
  } else {
    outcomes.push(
      problem(`GitHub sends events to ${actual}, not to this server.`, `Set ${setUrl}`),
    );
  }
  if (!webhook.isJson) {
    outcomes.push(
      problem(
        "GitHub sends events as forms, which Remit refuses.",
        "Set content_type to json with PATCH /app/hook/config.",
      ),
    );
  }
  if (!webhook.verifiesTls) {
    outcomes.push(
      warning(
        "GitHub does not verify this server's certificate.",
        `Enable SSL verification at ${app.settingsUrl}`,
      ),
    );
  }
  return outcomes;
}

/** The only evidence that GitHub itself gets through, and signs with the same secret. */
async function checkDelivery({ github, app }: Connection): Promise<Outcome> {
  const delivery = await readNewestDelivery(github);
  if (!delivery) {
    return notChecked(
      "Whether GitHub reaches Remit and has the same WEBHOOK_SECRET: it has sent nothing lately.",
      "Start Remit, open a pull request, and run this again.",
    );
  }
  const { deliveredAt, statusCode, status } = delivery;
  const subject = `GitHub's newest delivery, at ${deliveredAt},`;
  const retry = `redeliver it at ${app.settingsUrl}/advanced`;
  if (statusCode >= 200 && statusCode < 300) return ok(`${subject} was accepted.`);
  if (statusCode === 401) {
    return problem(
      `${subject} got 401, which is Remit's answer to a wrong signature.`,
      `Give WEBHOOK_SECRET and the App's webhook secret the same value, restart Remit, and ${retry}`,
    );
  }
  return warning(
    `${subject} failed: ${status}.`,
    `If Remit was running then, look in its log, and see that GitHub's addresses can reach it. Then ${retry}`,
  );
}
