import { html } from "hono/html";
import { compareText, unique } from "../../../core/collections.js";
import { type Query, withQuery } from "../addresses.js";
import type { Html } from "../html.js";
import { type Filters, isFiltering } from "../model/filters.js";
import { agentLabel } from "./labels.js";
import { hiddenFields } from "./layout.js";

const CHOOSERS = [
  { name: "repository", label: "Repository", any: "All repositories", describe: String },
  { name: "agent", label: "Agent", any: "All agents", describe: agentLabel },
  { name: "rule", label: "Rule", any: "All rules", describe: String },
] as const;

interface FilterForm {
  path: string;
  /** The part of the address that filtering leaves as it is. */
  kept: Record<string, string>;
  filters: Filters;
  choices: Record<(typeof CHOOSERS)[number]["name"], string[]>;
}

export function filterForm({ path, kept, filters, choices }: FilterForm): Html {
  const selects = CHOOSERS.map(({ name, label, any, describe }) => {
    const chosen = filters[name];
    const values = unique([...choices[name], ...(chosen ? [chosen] : [])]).sort(compareText);
    const option = (value: string) =>
      html`<option value="${value}" ${value === chosen && "selected"}>${describe(value)}</option>`;
    return html`<select name="${name}" aria-label="${label}">
      <option value="">${any}</option>
      ${values.map(option)}
    </select>`;
  });
  return html`<form class="filters" action="${path}">
    ${hiddenFields({ ...kept, finding: filters.finding, issue: filters.issue })} ${selects}
    <button>Filter</button>
    ${isFiltering(filters) && html`<a href="${withQuery(path, kept)}">Clear filters</a>`}
  </form>`;
}

export function exportLinks(table: string, query: Query): Html {
  const link = (format: string) =>
    html`<a
      href="${withQuery(`/export/${table}.${format.toLowerCase()}`, query)}"
      aria-label="Export ${table} as ${format}"
      >${format}</a
    >`;
  return html`<span>Export ${table}: ${link("CSV")} · ${link("JSON")}</span>`;
}
