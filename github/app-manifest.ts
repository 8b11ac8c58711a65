import { GitHub, NO_RETRIES } from "./client.js";
import { loginOf } from "./installations.js";
import { siteUrlOf } from "./sign-in.js";

export interface AppCredentials {
  id: number;
  /** The login of the account that owns it. */
  owner: string;
  htmlUrl: string;
  privateKey: string;
  webhookSecret: string | null;
  clientId: string;
  clientSecret: string;
}

/** Where a browser posts a manifest, for an App that the person or an organisation will own. */
export function manifestFormUrl(apiUrl: string, state: string, organisation?: string): string {
  const owner = organisation ? `/organizations/${encodeURIComponent(organisation)}` : "";
  return `${siteUrlOf(apiUrl)}${owner}/settings/apps/new?state=${encodeURIComponent(state)}`;
}

/** A code works once, for an hour, and is its own credential. */
export async function convertManifestCode(apiUrl: string, code: string): Promise<AppCredentials> {
  const { api } = new GitHub({ token: "", apiUrl });
  const { data } = await api.rest.apps.createFromManifest({ ...NO_RETRIES, code });
  return {
    id: data.id,
    owner: loginOf(data.owner),
    htmlUrl: data.html_url,
    privateKey: data.pem,
    webhookSecret: data.webhook_secret,
    clientId: data.client_id,
    clientSecret: data.client_secret,
  };
}
