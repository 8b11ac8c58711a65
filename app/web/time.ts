import { html } from "hono/html";
import { count } from "../../core/prose.js";
import type { Html } from "./html.js";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const UNITS = [
  { name: "day", length: DAY },
  { name: "hour", length: HOUR },
  { name: "minute", length: MINUTE },
];

const DAY_NAME = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  timeZone: "UTC",
});

function describeAge(at: string, now: Date): string {
  const elapsed = now.getTime() - Date.parse(at);
  const unit = UNITS.find(({ length }) => elapsed >= length);
  return unit ? `${count(Math.floor(elapsed / unit.length), unit.name)} ago` : "just now";
}

export function ago(at: string, now: Date): Html {
  const exact = `${at.slice(0, 16).replace("T", " ")} UTC`;
  return html`<time datetime="${at}" title="${exact}">${describeAge(at, now)}</time>`;
}

export function dayName(time: number): string {
  return DAY_NAME.format(time);
}

/** Midnight in UTC of the first of so many days, of which today is the last. */
export function startOfPeriod(now: Date, days: number): Date {
  return new Date((Math.floor(now.getTime() / DAY) - days + 1) * DAY);
}
