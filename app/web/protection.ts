import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import { BACK_TO_QUEUE, PageError, type Visit } from "./context.js";
import { isSameSecret } from "./secrets.js";
import type { Session } from "./sessions.js";

const LARGEST_FORM_BYTES = 16 * 1024;

/** No script runs at all, and nothing loads from another host. */
export const protectiveHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'none'"],
    styleSrc: ["'self'"],
    imgSrc: ["'self'"],
    formAction: ["'self'"],
    baseUri: ["'none'"],
    frameAncestors: ["'none'"],
  },
  xFrameOptions: "DENY",
  // Under "no-referrer", browsers would send each form with a null origin.
  referrerPolicy: "same-origin",
  strictTransportSecurity: "max-age=15552000",
});

export const neverStored: MiddlewareHandler = async (visit, next) => {
  await next();
  visit.header("cache-control", "no-store");
};

export const smallForms = bodyLimit({
  maxSize: LARGEST_FORM_BYTES,
  onError: () => {
    throw new PageError(413, {
      heading: "That form is too large",
      text: "Nothing was changed. Go back and shorten what you wrote.",
    });
  },
});

export async function readForm(visit: Visit): Promise<Partial<Record<string, string>>> {
  return Object.fromEntries(new URLSearchParams(await visit.req.text()));
}

/** Anything but a read must carry the session's token, and come from this origin. */
export async function requireOwnForm(visit: Visit, session: Session, publicUrl: string) {
  if (visit.req.method === "GET" || visit.req.method === "HEAD") return;
  const { token = "" } = await readForm(visit);
  const origin = visit.req.header("origin") ?? publicUrl;
  if (origin === publicUrl && isSameSecret(token, session.formToken)) return;
  throw new PageError(403, {
    heading: "That form has expired",
    text: "It came from an earlier session or another site, so nothing was changed. Open the page again.",
    action: BACK_TO_QUEUE,
  });
}
