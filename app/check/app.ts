import { RemitError } from "../../core/errors.js";
import {
  type AppSettings,
  isShownToStrangers,
  readAppSettings,
} from "../../github/app-settings.js";
import { API_VERSION, type GitHub, statusOf } from "../../github/client.js";
import { rateLimitEndOf } from "../../github/setbacks.js";
import { EVERY_ACCOUNT } from "../accounts.js";
import { Clients, createProbot } from "../clients.js";
import { CALLBACK_PATH, type Config } from "../config.js";
import { createLog } from "../log.js";
import { notChecked, ok, type Outcome, problem, reasonOf, warning } from "./outcome.js";

/** A client that GitHub accepts as the App. */
export interface Connection {
  github: GitHub;
  apiUrl: string;
  app: AppSettings;
}

const CHECK_API_URL =
  "Check GITHUB_API_URL: https://api.github.com, or https://HOST/api/v3 on Enterprise Server.";

const THE_REST = notChecked(
  "Permissions, events, installations and the webhook: GitHub must accept the App first.",
);

/** Tests the credentials and the API version, which the first request does at once. */
export async function connect(
  config: Partial<Config>,
): Promise<{ connection?: Connection; outcomes: Outcome[] }> {
  const { appId, privateKey, apiUrl, pauseMs = 1000 } = config;
  if (appId === undefined || privateKey === undefined || apiUrl === undefined) {
    const lacking = "The credentials and API version: a setting that they need is not valid.";
    return { outcomes: [notChecked(lacking), THE_REST] };
  }
  try {
    const probot = await createProbot({ appId, privateKey, apiUrl, pauseMs }, createLog("silent"));
    const github = await new Clients(probot, { apiUrl, pauseMs }).forApp();
    const app = await readAppSettings(github);
    const outcomes = [
      ok(`APP_ID and the private key are those of "${app.name}", which ${app.owner} owns.`),
      ok(`${apiUrl} accepts API version ${API_VERSION}.`),
      ...checkSignIn(app, config),
    ];
    return { connection: { github, apiUrl, app }, outcomes };
  } catch (error) {
    return { outcomes: [explainRefusal(error, apiUrl), THE_REST] };
  }
}

function explainRefusal(error: unknown, apiUrl: string): Outcome {
  if (error instanceof RemitError) return problem(error.message, error.nextStep);
  const status = statusOf(error);
  const reason = reasonOf(error);
  if (rateLimitEndOf(error) !== null) {
    return problem(`GitHub limits the App's requests: ${reason}.`, "Wait, and run this again.");
  }
  if (status === 400 && /version/i.test(reason)) {
    return problem(
      `${apiUrl} refuses API version ${API_VERSION}: ${reason}.`,
      "Upgrade Enterprise Server if it is too old for that version, and otherwise upgrade Remit.",
    );
  }
  if (status === 401 && /'(exp|iat)'/.test(reason)) {
    return problem(`GitHub refuses the token's time: ${reason}.`, "Set this machine's clock.");
  }
  if (status === 401 || (status === 404 && /integration/i.test(reason))) {
    return problem(
      `GitHub refuses APP_ID with this private key: ${reason}.`,
      "Copy the App ID from the App's settings on GitHub. If it is right, generate a private key there, and set PRIVATE_KEY or PRIVATE_KEY_PATH.",
    );
  }
  if (status === 403) {
    return problem(
      `${apiUrl} refuses this machine: ${reason}.`,
      "Check the outbound proxy, and any IP allow list on GitHub.",
    );
  }
  return problem(
    `${apiUrl} does not answer as GitHub's API: ${reason}.`,
    `${CHECK_API_URL} Behind a proxy, set HTTPS_PROXY. For a private certificate, set NODE_EXTRA_CA_CERTS.`,
  );
}

function checkSignIn(app: AppSettings, { oauth, publicUrl }: Partial<Config>): Outcome[] {
  if (oauth === undefined) return [notChecked("Sign-in: its settings are not valid.")];
  if (oauth === null) {
    return [
      warning(
        "The queue page is off, as nobody can sign in.",
        `Set GITHUB_CLIENT_ID and GITHUB_CLIENT_SECRET from ${app.settingsUrl}`,
      ),
    ];
  }
  const rest = notChecked(
    "GITHUB_CLIENT_SECRET and the callback URL: GitHub shows neither.",
    `Sign in to the queue page once. The callback URL must be ${publicUrl ?? "PUBLIC_URL"}${CALLBACK_PATH}`,
  );
  if (app.clientId === undefined) {
    return [notChecked("GITHUB_CLIENT_ID: this GitHub does not show it."), rest];
  }
  if (app.clientId === oauth.clientId) return [ok("GITHUB_CLIENT_ID is the App's."), rest];
  const fix = `Set it to ${app.clientId}.`;
  return [
    problem("GITHUB_CLIENT_ID is not this App's, so nobody can use the queue page.", fix),
    rest,
  ];
}

export async function checkVisibility(
  { apiUrl, app }: Connection,
  { accounts }: Partial<Config>,
): Promise<Outcome[]> {
  const limit = `set REMIT_ACCOUNTS=${app.owner}`;
  try {
    if (!(await isShownToStrangers(apiUrl, app.slug))) {
      return [
        ok(
          `The App is not public, so collaborators from outside ${app.owner} cannot sign in to the queue page. To let them in, ${limit} and make it public at ${app.settingsUrl}/advanced`,
        ),
      ];
    }
  } catch (error) {
    const nextStep = `See ${app.settingsUrl}/advanced. If it is public, ${limit}.`;
    return [notChecked(`Whether the App is public: ${reasonOf(error)}.`, nextStep)];
  }

  if (accounts === undefined) return [notChecked("Who is served: REMIT_ACCOUNTS is not valid.")];
  if (accounts === null) {
    return [
      warning(
        "The App is public, and Remit serves anyone who installs it.",
        `List the accounts to serve, as in REMIT_ACCOUNTS=${app.owner}, or set it to * for all.`,
      ),
    ];
  }
  const served = accounts.includes(EVERY_ACCOUNT) ? "every account" : accounts.join(", ");
  return [ok(`The App is public, and Remit serves ${served}.`)];
}
