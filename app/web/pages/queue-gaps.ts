// Open pull requests that no view lists, and that Remit cannot vouch for.
import { html } from "hono/html";
import { shortSha } from "../../../core/prose.js";
import { clip } from "../../../report/printable.js";
import { describeUnchecked } from "../../../report/wording.js";
import { pullPath } from "../addresses.js";
import { type Content, type Html, inlineCode, isolated } from "../html.js";
import type { Row } from "../model/queue.js";
import type { Pull } from "../model/records.js";

const MOST_SHOWN = 20;

export function unreviewedList(pulls: Pull[]): Content {
  return gapList({
    id: "unreviewed",
    heading: "No result yet",
    text: "The newest commit of each of these has not been reviewed.",
    items: pulls.map((pull) => item(pull, html`at ${inlineCode(shortSha(pull.head))}`)),
  });
}

export function uncheckedList(rows: Row[]): Content {
  return gapList({
    id: "unchecked",
    heading: "Not fully checked",
    text: "These have nothing to decide, but they change source that Remit has no analysis for, or their repository was not fully searched.",
    items: rows.map(({ pull }) => item(pull, `· ${describeUnchecked(pull.result)}`)),
  });
}

function item(pull: Pull, detail: Content): Html {
  return html`<li>
    <a href="${pullPath(pull)}">${isolated(clip(pull.title, 200))}</a>
    <span class="small muted">${pull.repository.fullName} #${pull.number} ${detail}</span>
  </li>`;
}

interface GapList {
  id: string;
  heading: string;
  text: string;
  items: Html[];
}

function gapList({ id, heading, text, items }: GapList): Content {
  const hidden = items.length - MOST_SHOWN;
  return (
    items.length > 0 &&
    html`<section id="${id}" class="card padded stack tight">
      <h2>${heading}</h2>
      <p class="small muted">${text}</p>
      <ul class="stack tight">
        ${items.slice(0, MOST_SHOWN)}
      </ul>
      ${hidden > 0 && html`<p class="small muted">And ${hidden} more.</p>`}
    </section>`
  );
}
