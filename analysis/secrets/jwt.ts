/** A signed JSON Web Token. Its header and its claims are JSON, and so start with `eyJ`. */
export const JWT = /(?<![\w-])eyJ[\w-]{8,2000}\.eyJ[\w-]{8,8000}\.[\w-]{20,1400}/g;

export type JwtPurpose = "public" | "sample" | "privileged" | "other";

const PUBLIC_ROLE = /^(?:anon|anonymous|public|guest)$/i;
const PRIVILEGED_ROLE =
  /^(?:service.?role|service|(?:\w+_|super)?admin|administrator|root|postgres)$/i;

/** What a token's own claims say that it is for. Null for any other value. */
export function purposeOfJwt(value: string): JwtPurpose | null {
  const [token] = value.match(JWT) ?? [];
  if (token === undefined) return null;
  const claims = claimsOf(token);
  // Every local Supabase has the same keys, and jwt.io's token is in many manuals.
  if (claims.iss === "supabase-demo" || claims.sub === "1234567890") return "sample";
  const roles = [claims.role, claims.roles].flat().filter((role) => typeof role === "string");
  if (roles.some((role) => PRIVILEGED_ROLE.test(role))) return "privileged";
  return roles.length > 0 && roles.every((role) => PUBLIC_ROLE.test(role)) ? "public" : "other";
}

function claimsOf(token: string): Record<string, unknown> {
  try {
    const json = Buffer.from(token.split(".")[1] ?? "", "base64url").toString();
    return JSON.parse(json) as Record<string, unknown>;
  } catch {
    return {};
  }
}
