// How the App is set up on GitHub. These calls only read.
import { GitHub, statusOf } from "./client.js";
import { type Grants, loginOf } from "./installations.js";

export interface AppSettings extends Grants {
  name: string;
  slug: string;
  owner: string;
  clientId: string | undefined;
  installUrl: string;
  settingsUrl: string;
}

export interface WebhookSettings {
  url: string;
  isJson: boolean;
  verifiesTls: boolean;
}

/** Needs the App's own token. */
export async function readAppSettings({ api }: GitHub): Promise<AppSettings> {
  const { data } = await api.rest.apps.getAuthenticated();
  if (!data?.slug) throw new Error("The answer describes no App.");
  const owner = loginOf(data.owner);
  const kind = "type" in data.owner ? data.owner.type : "Enterprise";
  const ownerPaths: Record<string, string> = {
    Organization: `/organizations/${owner}`,
    Enterprise: `/enterprises/${owner}`,
  };
  return {
    name: data.name,
    slug: data.slug,
    owner,
    clientId: data.client_id,
    permissions: data.permissions,
    events: data.events,
    installUrl: `${data.html_url}/installations/new`,
    settingsUrl: new URL(`${ownerPaths[kind] ?? ""}/settings/apps/${data.slug}`, data.html_url)
      .href,
  };
}

/** Null if the App has no webhook. Needs the App's own token. */
export async function readWebhookSettings({ api }: GitHub): Promise<WebhookSettings | null> {
  const answer = await api.rest.apps.getWebhookConfigForApp().catch(nullIfMissing);
  if (!answer?.data.url) return null;
  const { url, content_type: type, insecure_ssl: skipsTls } = answer.data;
  return { url, isJson: type === "json", verifiesTls: String(skipsTls) !== "1" };
}

/** No field says whether an App is public, but only a public one is shown to a stranger. */
export async function isShownToStrangers(apiUrl: string, slug: string): Promise<boolean> {
  const { api } = new GitHub({ token: "", apiUrl, longestWaitSeconds: 0 });
  return (await api.rest.apps.getBySlug({ app_slug: slug }).catch(nullIfMissing)) !== null;
}

function nullIfMissing(error: unknown): null {
  if (statusOf(error) === 404) return null;
  throw error;
}
