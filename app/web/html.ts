// The ways by which text from a pull request enters a page. `html` escapes every value.
import { html } from "hono/html";
import { printable } from "../../report/printable.js";

export type Html = ReturnType<typeof html>;
/** What a template can hold. False and null leave nothing. */
export type Content = Html | string | false | null | Content[];

/** A message, whose backticks mark code. */
export function prose(message: string): Html {
  const spans = printable(message).split("`");
  return html`${spans.map((span, index) => (index % 2 === 1 ? html`<code>${span}</code>` : span))}`;
}

export function inlineCode(text: string): Html {
  return html`<code>${printable(text)}</code>`;
}

/** Right-to-left letters in it cannot reorder the words around it. */
export function isolated(text: string): Html {
  return html`<bdi>${printable(text)}</bdi>`;
}

/** Any address that is not a web page's, such as a script's, is left as its label. */
export function outsideLink(label: Content, url: string): Html {
  return /^https?:\/\//.test(url)
    ? html`<a href="${url}" rel="noreferrer">${label}</a>`
    : html`${label}`;
}

export function joined(parts: Content[], separator = " · "): Html {
  const present = parts.filter(Boolean);
  return html`${present.map((part, index) => [index > 0 && separator, part])}`;
}
