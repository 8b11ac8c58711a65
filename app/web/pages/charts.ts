// Marks are SVG shapes placed by attributes, since the content security policy allows no inline
// style. Their words are HTML, which stays readable at any width.
import { html } from "hono/html";
import type { Html } from "../html.js";

export interface Series<Key extends string> {
  /** Also the class that colours it. */
  key: Key;
  label: string;
}

type Tally<Key extends string> = Record<Key, number>;

const COLUMN_WIDTH = 0.72;

/** Each series' start and length, as a share of `whole` in percent. */
function stack<Key extends string>(series: Series<Key>[], tally: Tally<Key>, whole: number) {
  let end = 0;
  return series
    .filter(({ key }) => tally[key] > 0)
    .map(({ key }) => {
      const length = (100 * tally[key]) / whole;
      end += length;
      return { key, start: end - length, length };
    });
}

function percent(value: number): string {
  return `${value.toFixed(2)}%`;
}

export function totalOf<Key extends string>(series: Series<Key>[], tally: Tally<Key>): number {
  return series.reduce((sum, { key }) => sum + tally[key], 0);
}

function describe<Key extends string>(series: Series<Key>[], tally: Tally<Key>): string {
  return series.map(({ key, label }) => `${label}: ${tally[key]}`).join(", ");
}

export function legend(series: Series<string>[]): Html {
  return html`<ul class="legend small muted">
    ${series.map(({ key, label }) => html`<li><span class="swatch ${key}"></span>${label}</li>`)}
  </ul>`;
}

export function bar<Key extends string>(series: Series<Key>[], tally: Tally<Key>, whole: number) {
  const parts = stack(series, tally, whole).map(
    ({ key, start, length }) =>
      html`<rect class="${key}" x="${percent(start)}" width="${percent(length)}" height="100%" />`,
  );
  return html`<svg class="bar" role="img">
    <title>${describe(series, tally)}</title>
    ${parts}
  </svg>`;
}

/** The least round number, with a whole half, that is not below the value. */
export function axisTop(value: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(value, 1)));
  const tops = [1, 2, 4, 6, 8, 10].map((step) => step * magnitude);
  return tops.find((top) => top >= value && top % 2 === 0) ?? value;
}

export function columnChart<Key extends string>(
  name: string,
  series: Series<Key>[],
  columns: { label: string; tally: Tally<Key> }[],
): Html {
  const top = axisTop(Math.max(...columns.map(({ tally }) => totalOf(series, tally))));
  const slot = 100 / columns.length;
  const marks = columns.map(({ label, tally }, index) => {
    const x = percent(slot * (index + (1 - COLUMN_WIDTH) / 2));
    const parts = stack(series, tally, top).map(
      ({ key, start, length }) =>
        html`<rect
          class="${key}"
          x="${x}"
          y="${percent(100 - start - length)}"
          width="${percent(slot * COLUMN_WIDTH)}"
          height="${percent(length)}"
        />`,
    );
    return html`<g><title>${label}. ${describe(series, tally)}</title>${parts}</g>`;
  });
  const rules = ["0%", "50%", "100%"].map((y) => html`<line x2="100%" y1="${y}" y2="${y}" />`);
  const named = [0, Math.floor(columns.length / 2), columns.length - 1];
  return html`<div class="columns small muted">
    <div class="axis-y" aria-hidden="true">
      ${[top, top / 2, 0].map((value) => html`<span>${value}</span>`)}
    </div>
    <svg role="img" aria-label="${name}">${rules}${marks}</svg>
    <div class="axis-x" aria-hidden="true">
      ${named.map((index) => html`<span>${columns[index]?.label}</span>`)}
    </div>
  </div>`;
}
