// GitHub's manifest flow: a browser posts app.yml to GitHub, and comes back with a code.
import { randomBytes } from "node:crypto";
import { access, constants, lstat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { Hono } from "hono";
import { html } from "hono/html";
import { secureHeaders } from "hono/secure-headers";
import { describeError, RemitError } from "../core/errors.js";
import {
  type AppCredentials,
  convertManifestCode,
  manifestFormUrl,
} from "../github/app-manifest.js";
import { type Addresses, CALLBACK_PATH, WEBHOOK_PATH } from "./config.js";
import { listenOn } from "./listen.js";
import { readManifest } from "./manifest.js";

const CLOSING_MS = 1000;

const IF_PUBLIC =
  "The App will be public, so outside collaborators can sign in to the queue page. Anyone can install it, but Remit serves only the accounts in REMIT_ACCOUNTS, which starts with the App's owner.";
const ASK_FOR_PUBLIC = "To let them in, stop this command and run it again with --public.";
const IF_ORGANISATION = `The App will be private, so only members of the organisation can sign in to the queue page, and outside collaborators cannot. ${ASK_FOR_PUBLIC}`;
const IF_PERSONAL = `The App will be private and yours, so your collaborators cannot sign in to the queue page. ${ASK_FOR_PUBLIC}`;

export interface RegistrationOptions {
  addresses: Addresses;
  settingsPath: string;
  organisation?: string;
  isPublic?: boolean;
}

export interface Registration {
  /** Holds a secret, so that only whoever ran the command can register an App with this server. */
  url: string;
  /** Who will be able to sign in, and how to choose otherwise. */
  visibility: string;
  finished: Promise<{ installUrl: string }>;
}

export async function startRegistration(options: RegistrationOptions): Promise<Registration> {
  const { addresses, settingsPath, organisation } = options;
  const { apiUrl, publicUrl } = addresses;
  if (publicUrl === null) {
    throw new RemitError(
      "PUBLIC_URL is not set, so GitHub would not know where to send webhooks.",
      "Set it to the address at which GitHub will reach Remit, such as https://remit.example.com.",
    );
  }
  await checkWritable(settingsPath);
  const manifest = await readManifest();
  const isPublic = options.isPublic ?? manifest.public;
  const ifPrivate = organisation ? IF_ORGANISATION : IF_PERSONAL;
  const visibility = isPublic ? IF_PUBLIC : ifPrivate;
  const state = randomBytes(24).toString("hex");

  let finish: (installUrl: string) => void;
  const installUrl = new Promise<string>((resolve) => (finish = resolve));
  let credentials: AppCredentials | undefined;

  const routes = new Hono().use(secureHeaders(), async (call, next) => {
    if (call.req.query("state") === state) return next();
    return call.text("Open the address that `remit serve --register` printed.\n", 403);
  });

  routes.get("/register", (call) => {
    const forwarded = call.req.header("host") === new URL(publicUrl).host;
    const filled = JSON.stringify({
      ...manifest,
      public: isPublic,
      url: publicUrl,
      hook_attributes: { url: publicUrl + WEBHOOK_PATH },
      callback_urls: [publicUrl + CALLBACK_PATH],
      redirect_url: `${forwarded ? publicUrl : new URL(call.req.url).origin}/registered`,
    });
    return call.html(
      page(html`
        <p>${visibility}</p>
        <p>GitHub will ask for a name, and then send you back here.</p>
        <form method="post" action="${manifestFormUrl(apiUrl, state, organisation)}">
          <input type="hidden" name="manifest" value="${filled}" />
          <button>Create the App on GitHub</button>
        </form>
      `),
    );
  });

  routes.get("/registered", async (call) => {
    // GitHub gives the credentials once. If saving fails, a reload tries again with the same.
    credentials ??= await convertManifestCode(apiUrl, call.req.query("code") ?? "");
    const settings = settingsOf(credentials, addresses, isPublic);
    await writeFile(settingsPath, settings, { flag: "wx", mode: 0o600 });
    const url = `${credentials.htmlUrl}/installations/new`;
    finish(url);
    return call.html(
      page(html`
        <p>The App exists, and its credentials are in <code>${settingsPath}</code>.</p>
        <p>Run <code>remit serve</code>, then <a href="${url}">install the App</a>.</p>
      `),
    );
  });

  routes.onError((error, call) => {
    const nextStep = credentials
      ? "The credentials are not saved. Mend that, then reload this page."
      : "Reload this page, or start again from the address that Remit printed.";
    return call.html(
      page(
        html`<p>${describeError(error)}</p>
          <p>${nextStep}</p>`,
      ),
      500,
    );
  });

  const listener = await listenOn(addresses, () => routes);
  const finished = installUrl.then(async (url) => {
    await listener.close(CLOSING_MS);
    return { installUrl: url };
  });
  return { url: `${listener.url}/register?state=${state}`, visibility, finished };
}

/** Checked first, as an App whose credentials cannot be saved is of no use. */
async function checkWritable(path: string): Promise<void> {
  if (await lstat(path).catch(() => null)) {
    throw new RemitError(
      `${path} exists already, and Remit will not overwrite it.`,
      "Move it away, or name another file with --settings.",
    );
  }
  await access(dirname(path), constants.W_OK).catch((error: unknown) => {
    throw new RemitError(
      `${path} cannot be written: ${describeError(error)}`,
      "Name another file with --settings.",
    );
  });
}

function settingsOf(
  app: AppCredentials,
  { apiUrl, publicUrl }: Addresses,
  isPublic: boolean,
): string {
  const settings = {
    APP_ID: app.id,
    PRIVATE_KEY: Buffer.from(app.privateKey).toString("base64"),
    WEBHOOK_SECRET: app.webhookSecret,
    GITHUB_CLIENT_ID: app.clientId,
    GITHUB_CLIENT_SECRET: app.clientSecret,
    GITHUB_API_URL: apiUrl,
    PUBLIC_URL: publicUrl,
    ...(isPublic && { REMIT_ACCOUNTS: app.owner }),
  };
  // Unquoted, since `docker run --env-file` would keep the quotes.
  return Object.entries(settings)
    .map(([name, value]) => `${name}=${value ?? ""}\n`)
    .join("");
}

function page(body: unknown) {
  return html`<!doctype html>
    <html lang="en">
      <meta name="viewport" content="width=device-width" />
      <meta name="color-scheme" content="light dark" />
      <title>Register Remit</title>
      <h1>Register Remit</h1>
      ${body}
    </html>`;
}
