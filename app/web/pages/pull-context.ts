import { randomUUID } from "node:crypto";
import { html } from "hono/html";
import { type GitHubAddresses, pullPath } from "../addresses.js";
import type { Click } from "../buttons.js";
import type { Content, Html } from "../html.js";
import type { Row } from "../model/queue.js";
import type { Pull, ReviewedPull, Viewer } from "../model/records.js";
import { hiddenFields } from "./layout.js";

export interface PullPage {
  viewer: Viewer;
  pull: Pull;
  /** The rest of the queue, in its order. */
  others: Row[];
  next: Pull | undefined;
  links: GitHubAddresses;
  now: Date;
  /** The kind of click that led here. */
  done?: string;
  refused?: { click: Click; text: string };
}

export type ReviewedPage = PullPage & { pull: ReviewedPull };

/** Carries the head and the policy that the page shows, so that a click covers nothing newer. */
export function actionForm(
  { viewer, pull }: PullPage,
  fields: Record<string, string>,
  content: Content,
): Html {
  const shown = { head: pull.result?.change.head ?? "", policy: pull.result?.policy.digest ?? "" };
  return html`<form class="fields" method="post" action="${pullPath(pull)}">
    ${hiddenFields({ token: viewer.formToken, form: randomUUID(), ...shown, ...fields })} ${content}
  </form>`;
}

/** After a refusal, the form that was sent keeps what was typed in it. */
export function reasonField({ refused }: PullPage, isOwn: (click: Click) => boolean): Html {
  const typed =
    refused && isOwn(refused.click) && "reason" in refused.click && refused.click.reason;
  return html`<label>
    Reason, for the record
    <input name="reason" value="${typed}" required maxlength="500" autocomplete="off" />
  </label>`;
}

export function section(title: string, content: Content): Html {
  return html`<section class="card padded stack snug">
    <h2>${title}</h2>
    ${content}
  </section>`;
}
