import { count } from "../../core/prose.js";
import { printable } from "../../report/printable.js";
import type { Palette } from "../../report/terminal.js";
import type { Outcome, Section, Status } from "./outcome.js";

const COLOURS: Record<Status, keyof Palette> = {
  ok: "green",
  warning: "yellow",
  problem: "red",
  "not checked": "cyan",
};
const STATUS_WIDTH = 13;
const INDENT = " ".repeat(2 + STATUS_WIDTH);

/** Up to 84 characters that end with a word, or one longer word, such as an address. */
const LINE = /\S.{0,83}(?=\s|$)|\S+/g;

export function renderSection({ title, outcomes }: Section, palette: Palette): string {
  const rows = outcomes.map(({ status, text, nextStep }) => {
    const label = palette[COLOURS[status]](status.padEnd(STATUS_WIDTH));
    const lead = status === "not checked" ? "Next" : "Fix";
    const paragraphs = nextStep ? [text, `${lead}: ${nextStep}`] : [text];
    const lines = paragraphs.flatMap((paragraph) => printable(paragraph).match(LINE) ?? []);
    return `  ${label}${lines.join(`\n${INDENT}`)}\n`;
  });
  return `${palette.bold(title)}\n${rows.join("")}`;
}

export function renderSummary(outcomes: Outcome[], palette: Palette): string {
  const total = (wanted: Status) => outcomes.filter(({ status }) => status === wanted).length;
  const totals = [
    count(total("problem"), "problem"),
    count(total("warning"), "warning"),
    `${total("not checked")} not checked`,
  ];
  return `${palette.bold(`${totals.join(", ")}.`)} Nothing was changed. docs/first-install.md covers the rest.`;
}
