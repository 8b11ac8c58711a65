import { html } from "hono/html";
import { count } from "../../../core/prose.js";
import { clip } from "../../../report/printable.js";
import { describeUnchecked, headline, placeOf } from "../../../report/wording.js";
import { PATHS, pullPath, withQuery } from "../addresses.js";
import { type Content, type Html, inlineCode, isolated, joined, prose } from "../html.js";
import { changesSinceDecision, issuesOf, isWithAuthor, lacksResult } from "../model/queue.js";
import type { Kinship, Row } from "../model/queue.js";
import type { Viewer } from "../model/records.js";
import { ago } from "../time.js";
import {
  agentLabel,
  badge,
  DECISION_LABELS,
  scopeLabel,
  standingBadge,
  stateBadge,
} from "./labels.js";

export interface RowContext {
  viewer: Viewer;
  kinship: Kinship;
  now: Date;
}

export function queueRow(row: Row, context: RowContext): Html {
  const { pull, standing, since } = row;
  const { provenance, scope, files } = pull.result;
  const person = provenance.requestedBy ?? pull.author;
  return html`<li class="row">
    <div class="row-standing">${standingBadge(standing)}</div>
    <div class="row-main">
      <h2>
        <a href="${pullPath(pull)}">${isolated(clip(pull.title, 200))}</a> ${stateBadge(pull)}
      </h2>
      <p class="row-finding">${worstMatter(row)}</p>
      <p class="small muted">
        ${joined([
          `${pull.repository.fullName} #${pull.number}`,
          count(files.changed, "file"),
          scopeLabel(scope),
          ...remarks(row, context),
        ])}
      </p>
    </div>
    <div class="row-origin small">
      <p>
        ${agentLabel(provenance.agent)}
        ${provenance.agent !== null && html`<span class="muted">· ${provenance.level}</span>`}
      </p>
      ${
        person !== null &&
        html`<p class="muted">
          ${provenance.requestedBy === null ? "opened by" : "for"} ${isolated(clip(person, 60))}
        </p>`
      }
    </div>
    <p class="row-age small muted">${ago(since, context.now)}</p>
  </li>`;
}

function worstMatter({ pull: { result }, open, standing }: Row): Content {
  const [worst] = open;
  const [gap] = result.unread;
  if (standing === "incomplete" && gap) {
    const also = worst && `, and ${count(open.length, "finding")}`;
    return html`${inlineCode(clip(gap.path, 80))} was not read${also}`;
  }
  if (result.override) return prose(headline(result));
  if (worst)
    return html`${prose(worst.title)} ${inlineCode(clip(placeOf(worst), 80))} ${andMore(open)}`;

  const [settled] = result.decided;
  if (!settled) return null;
  const ruling = `${DECISION_LABELS[settled.decision.kind]} by ${settled.decision.by}`;
  return html`${ruling}: ${prose(settled.title)} ${andMore(result.decided)}`;
}

function andMore({ length }: unknown[]): Content {
  return length > 1 && html`<span class="muted">and ${length - 1} more</span>`;
}

function remarks(row: Row, { viewer, kinship }: RowContext): Content[] {
  const { pull, open, standing } = row;
  const changes = changesSinceDecision(pull, viewer.login);
  const news = [
    changes?.fresh && `${changes.fresh} new`,
    changes?.fixed && `${changes.fixed} fixed`,
  ].filter(Boolean);
  const shared = open.find((finding) => kinship.othersWithFinding(row, finding) > 0);
  const issue = issuesOf(pull).find((label) => kinship.othersForIssue(row, label) > 0);
  const others = (amount: number) => count(amount, "other");
  const link = (label: string, query: Record<string, string>) =>
    html`<a href="${withQuery(PATHS.queue, { view: "all", ...query })}">${label}</a>`;
  return [
    standing === "block" && !pull.result.complete && badge("Incomplete", "incomplete"),
    pull.result.unchecked.length > 0 && describeUnchecked(pull.result),
    lacksResult(pull) && badge("Newer commit not reviewed yet", "incomplete"),
    isWithAuthor(pull) && `left with the author by ${pull.handBack?.by ?? ""}`,
    news.length > 0 && html`<strong>${news.join(", ")} since your decision</strong>`,
    shared !== undefined &&
      link(`same finding in ${others(kinship.othersWithFinding(row, shared))}`, {
        finding: shared.digest,
      }),
    issue !== undefined &&
      link(`${others(kinship.othersForIssue(row, issue))} for ${issue}`, {
        repository: pull.repository.fullName,
        issue,
      }),
  ];
}
