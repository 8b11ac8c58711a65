import { html } from "hono/html";
import { count } from "../../../core/prose.js";
import { clip } from "../../../report/printable.js";
import { PATHS, withQuery } from "../addresses.js";
import { type Content, type Html, inlineCode, joined } from "../html.js";
import { type Filters, isFiltering, NO_AGENT } from "../model/filters.js";
import { filterRows, isInView, Kinship, lacksResult, rowsOf, rulesOf } from "../model/queue.js";
import {
  isCleanButUnchecked,
  needsDecision,
  type Row,
  type Standing,
  type View,
  VIEWS,
} from "../model/queue.js";
import type { Pull, Viewer } from "../model/records.js";
import { ago } from "../time.js";
import { exportLinks, filterForm } from "./filter-form.js";
import { emptyState, figures, layout, type Message, navigationLink } from "./layout.js";
import { uncheckedList, unreviewedList } from "./queue-gaps.js";
import { queueRow } from "./queue-row.js";

export const ROWS_PER_PAGE = 50;

/** A narrow screen leaves out the end of a label. */
const VIEW_WORDS: Record<View, Message & { label: string; labelEnd?: string }> = {
  "needs-me": {
    label: "Needs me",
    heading: "Nothing needs you",
    text: "A pull request appears here when it has a finding to decide or a file that went unread, and you have write access to its repository.",
  },
  waiting: {
    label: "Waiting",
    labelEnd: " on author",
    heading: "Nobody is being waited for",
    text: "Choose “Wait for the author” on a pull request, and it stays here until its next push.",
  },
  decided: {
    label: "Decided",
    heading: "Nothing has been decided lately",
    text: "A pull request moves here once maintainers have decided all that it was flagged for.",
  },
  merged: {
    label: "Merged",
    labelEnd: " with open findings",
    heading: "Nothing was merged with open findings",
    text: "This lists recent merges that still had a finding to decide or a file that went unread.",
  },
  all: {
    label: "All",
    labelEnd: " flagged",
    heading: "Nothing is flagged",
    text: "Remit reviews each pull request as it is opened or pushed to.",
  },
};

export interface QueuePage {
  viewer: Viewer;
  pulls: Pull[];
  lastEventAt: string | null;
  view: View;
  filters: Filters;
  page: number;
  now: Date;
}

export function queuePage(input: QueuePage): Html {
  const { viewer, pulls, view, filters } = input;
  const rows = rowsOf(pulls);
  const flagged = rows.filter((row) => isInView(row, "all"));
  const matching = filterRows(flagged, filters);
  const choices = {
    repository: flagged.map(({ pull }) => pull.repository.fullName),
    agent: flagged.map(({ pull }) => pull.result.provenance.agent ?? NO_AGENT),
    rule: flagged.flatMap(rulesOf),
  };
  const needingMe = flagged.filter((row) => isInView(row, "needs-me")).length;
  const title = needingMe > 0 ? `Queue (${needingMe})` : "Queue";

  return layout({ title, viewer, section: PATHS.queue }, [
    overview(input, rows),
    viewer.repositories.size === 0
      ? emptyState({
          heading: "No repositories yet",
          text: "You see the repositories that have the App installed and in which you have a role on GitHub. Ask an owner of your organisation for either.",
        })
      : [
          viewTabs(matching, input),
          filterForm({ path: PATHS.queue, kept: { view }, filters, choices }),
          groupNotice(filters),
          rowList(matching, flagged, input),
          unreviewedList(pulls.filter(lacksResult)),
          uncheckedList(rows.filter(isCleanButUnchecked)),
        ],
  ]);
}

function overview({ viewer, pulls, lastEventAt, now }: QueuePage, rows: Row[]): Html {
  const open = pulls.filter(({ state }) => state === "open");
  const unreviewed = open.filter(lacksResult).length;
  const current = rows.filter(({ pull }) => pull.state === "open" && !lacksResult(pull));
  const tally = (standing: Standing) => current.filter((row) => row.standing === standing).length;
  const calm =
    open.length - unreviewed - current.filter((row) => needsDecision(row.standing)).length;
  const unchecked = rows.filter(isCleanButUnchecked).length;
  const repositories = count(viewer.repositories.size, "repository", "repositories");
  return html`<div class="spread">
      <div>
        <h1>Queue</h1>
        <p class="muted">${count(open.length, "open pull request")} in ${repositories}</p>
      </div>
      <p class="small muted">
        ${joined([
          lastEventAt === null ? "No event yet" : html`Last event ${ago(lastEventAt, now)}`,
          unreviewed > 0 && html`<a href="#unreviewed">${unreviewed} with no result yet</a>`,
          unchecked > 0 && html`<a href="#unchecked">${unchecked} not fully checked</a>`,
        ])}
      </p>
    </div>
    ${figures([
      { label: "Blocking", value: tally("block"), tone: "block" },
      { label: "Incomplete", value: tally("incomplete"), tone: "incomplete" },
      { label: "To decide", value: tally("review"), tone: "review" },
      { label: "Nothing to decide", value: calm },
    ])}`;
}

function viewTabs(matching: Row[], { view: current, filters }: QueuePage): Html {
  const tabs = VIEWS.map((view) => {
    const amount = matching.filter((row) => isInView(row, view)).length;
    const { label, labelEnd } = VIEW_WORDS[view];
    const end = labelEnd && html`<span class="wide-only">${labelEnd}</span>`;
    const content = html`${label}${end} <span class="badge">${amount}</span>`;
    return navigationLink(content, withQuery(PATHS.queue, { view, ...filters }), view === current);
  });
  return html`<nav class="tabs" aria-label="Views">${tabs}</nav>`;
}

function groupNotice({ finding, issue }: Filters): Content {
  const limits = [
    finding !== undefined && html`with finding ${inlineCode(finding.slice(0, 8))}`,
    issue !== undefined && html`for issue ${inlineCode(clip(issue, 100))}`,
  ];
  return (
    limits.some(Boolean) && html`<p class="notice">Only pull requests ${joined(limits, " ")}.</p>`
  );
}

function rowList(matching: Row[], flagged: Row[], input: QueuePage): Html {
  const { viewer, view, filters, now } = input;
  const rows = matching.filter((row) => isInView(row, view));
  if (rows.length === 0) return emptyState(whyEmpty(input));

  const lastPage = Math.ceil(rows.length / ROWS_PER_PAGE);
  const page = Math.min(input.page, lastPage);
  const context = { viewer, now, kinship: new Kinship(flagged) };
  const shown = rows.slice((page - 1) * ROWS_PER_PAGE, page * ROWS_PER_PAGE);
  const pageLink = (label: string, to: number) =>
    html`<a href="${withQuery(PATHS.queue, { view, ...filters, page: to })}">${label}</a>`;
  return html`<ol class="card rows">
      ${shown.map((row) => queueRow(row, context))}
    </ol>
    <div class="spread small muted">
      <p>
        ${joined([
          `${count(rows.length, "pull request")}, worst and oldest first`,
          lastPage > 1 && `page ${page} of ${lastPage}`,
          page > 1 && pageLink("Previous page", page - 1),
          page < lastPage && pageLink("Next page", page + 1),
        ])}
      </p>
      ${exportLinks("queue", { view, ...filters })}
    </div>`;
}

function whyEmpty({ view, filters }: QueuePage): Message {
  if (!isFiltering(filters)) return VIEW_WORDS[view];
  return {
    heading: "No pull request matches",
    text: "Nothing in this view passes the filters.",
    action: { label: "Show the whole view", href: withQuery(PATHS.queue, { view }) },
  };
}
