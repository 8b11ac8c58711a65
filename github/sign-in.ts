// Sign-in with GitHub for a GitHub App: the web flow with PKCE, and what the person can reach.
import { createHash } from "node:crypto";
import * as z from "zod/mini";
import { RemitError } from "../core/errors.js";
import type { GitHub } from "./client.js";
import { fetchWithProxy } from "./proxy/fetch.js";

const EXCHANGE_TIMEOUT_MS = 15_000;

export interface OAuthClient {
  apiUrl: string;
  clientId: string;
  clientSecret: string;
  /** Must be one of the App's callback URLs, letter for letter. */
  callbackUrl: string;
}

/** The two secrets of one attempt to sign in. Only the browser that began it holds them. */
export interface Attempt {
  state: string;
  verifier: string;
}

export interface UserToken {
  token: string;
  /** Null where the App has opted out of expiring tokens. */
  lifetimeSeconds: number | null;
}

export interface ReachableRepository {
  id: number;
  fullName: string;
  canWrite: boolean;
  isAdmin: boolean;
}

/** GitHub reports a refusal with status 200. */
const exchangeAnswer = z.union([
  z.object({ access_token: z.string(), expires_in: z.optional(z.number()) }),
  z.object({ error: z.string() }),
]);

const NEXT_STEPS: Record<string, string> = {
  incorrect_client_credentials: "The operator should check the App's client id and client secret.",
  redirect_uri_mismatch: "The operator should add this server's callback URL to the App.",
  unverified_user_email: "Verify your primary email address on GitHub, then sign in again.",
};

/** The site that belongs to an API address: github.com, Enterprise Server or a ghe.com tenant. */
export function siteUrlOf(apiUrl: string): string {
  const url = new URL(apiUrl);
  if (!url.pathname.startsWith("/api/")) url.hostname = url.hostname.replace(/^api\./, "");
  return url.origin;
}

export function authorisationUrl(client: OAuthClient, { state, verifier }: Attempt): string {
  const query = new URLSearchParams({
    client_id: client.clientId,
    redirect_uri: client.callbackUrl,
    state,
    code_challenge: createHash("sha256").update(verifier).digest("base64url"),
    code_challenge_method: "S256",
  });
  return `${siteUrlOf(client.apiUrl)}/login/oauth/authorize?${query.toString()}`;
}

export async function exchangeCode(
  client: OAuthClient,
  code: string,
  { verifier }: Attempt,
): Promise<UserToken> {
  const response = await fetchWithProxy(`${siteUrlOf(client.apiUrl)}/login/oauth/access_token`, {
    method: "POST",
    headers: { accept: "application/json" },
    body: new URLSearchParams({
      client_id: client.clientId,
      client_secret: client.clientSecret,
      redirect_uri: client.callbackUrl,
      code,
      code_verifier: verifier,
    }),
    redirect: "error",
    signal: AbortSignal.timeout(EXCHANGE_TIMEOUT_MS),
  });
  if (!response.ok) {
    throw new RemitError(`GitHub answered the sign-in with ${response.status}.`, "Try again.");
  }
  const answer = exchangeAnswer.parse(await response.json());
  if ("error" in answer) {
    const nextStep = NEXT_STEPS[answer.error] ?? "Sign in again.";
    throw new RemitError(`GitHub refused the sign-in (${answer.error}).`, nextStep);
  }
  return { token: answer.access_token, lifetimeSeconds: answer.expires_in ?? null };
}

export async function readViewer(asUser: GitHub): Promise<{ id: number; login: string }> {
  const { data } = await asUser.api.rest.users.getAuthenticated();
  return { id: data.id, login: data.login };
}

/** Where the App is installed and the person has been given access. */
export async function listReachableRepositories(asUser: GitHub): Promise<ReachableRepository[]> {
  const { api } = asUser;
  const installations = await api.paginate("GET /user/installations", { per_page: 100 });
  const lists = await Promise.all(
    installations
      .filter(({ suspended_at }) => !suspended_at)
      .map(({ id }) =>
        api.paginate("GET /user/installations/{installation_id}/repositories", {
          installation_id: id,
          per_page: 100,
        }),
      ),
  );
  return lists.flat().map(({ id, full_name, permissions }) => ({
    id,
    fullName: full_name,
    canWrite: permissions?.push ?? false,
    isAdmin: permissions?.admin ?? false,
  }));
}
