// These two routes belong to GitHub's site, not its API, and so are not in its OpenAPI description.
import { createHash, randomUUID } from "node:crypto";
import { ApiError, type Api, type Call } from "./http.js";

const TOKEN_SECONDS = 28_800;
const REFRESH_TOKEN_SECONDS = 15_897_600;

function authorise(call: Call): Response {
  const { app, oauth } = call.var.world;
  const query = call.req.query();
  if (query.client_id !== app.clientId) throw new ApiError(404, "Not Found");
  const redirectUri = query.redirect_uri ?? oauth.callbackUrls[0] ?? "";
  if (!oauth.callbackUrls.includes(redirectUri)) {
    throw new ApiError(400, "The redirect_uri is not associated with this application.");
  }
  if (query.code_challenge !== undefined && query.code_challenge_method !== "S256") {
    throw new ApiError(400, "The code_challenge_method must be S256.");
  }

  // GitHub documents the refusal but not its form. The visitor is not sent back.
  if (oauth.visitor && !app.canBeAuthorisedBy(oauth.visitor)) throw new ApiError(404, "Not Found");

  const back = new URL(redirectUri);
  if (oauth.visitor) {
    const code = randomUUID();
    const grant = { account: oauth.visitor, redirectUri, challenge: query.code_challenge };
    oauth.grants.set(code, grant);
    back.searchParams.set("code", code);
  } else {
    back.searchParams.set("error", "access_denied");
  }
  if (query.state !== undefined) back.searchParams.set("state", query.state);
  return call.redirect(back.href);
}

function exchange(call: Call, form: URLSearchParams): Record<string, string | number> {
  const { app, oauth } = call.var.world;
  if (form.get("client_id") !== app.clientId || form.get("client_secret") !== app.clientSecret) {
    return { error: "incorrect_client_credentials" };
  }
  const code = form.get("code") ?? "";
  const grant = oauth.grants.get(code);
  oauth.grants.delete(code);
  if (!grant) return { error: "bad_verification_code" };
  if ((form.get("redirect_uri") ?? grant.redirectUri) !== grant.redirectUri) {
    return { error: "redirect_uri_mismatch" };
  }
  const verifier = form.get("code_verifier") ?? "";
  const challenge = createHash("sha256").update(verifier).digest("base64url");
  if (grant.challenge !== undefined && grant.challenge !== challenge) {
    return { error: "bad_verification_code" };
  }
  return {
    access_token: oauth.issueToken(grant.account),
    expires_in: TOKEN_SECONDS,
    refresh_token: `stand-in-${randomUUID()}`,
    refresh_token_expires_in: REFRESH_TOKEN_SECONDS,
    scope: "",
    token_type: "bearer",
  };
}

export function oauthRoutes(api: Api): void {
  api.get("/login/oauth/authorize", authorise);

  // A refusal has status 200 too, and the answer is a form unless JSON is asked for.
  api.post("/login/oauth/access_token", async (call) => {
    const answer = exchange(call, new URLSearchParams(await call.req.text()));
    if (call.req.header("accept")?.includes("json")) return call.json(answer);
    const fields = Object.entries(answer).map(([name, value]) => [name, String(value)]);
    return call.text(new URLSearchParams(fields as [string, string][]).toString());
  });
}
