// A date as people write it. Any form will do that can mean only one day.

const MONTHS = [
  "january",
  "february",
  "march",
  "april",
  "may",
  "june",
  "july",
  "august",
  "september",
  "october",
  "november",
  "december",
];

const LONGEST_DATE = 60;
const TIME =
  /(?:t|,? +)(\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m)?) ?(?:z|utc|gmt|([+-]\d\d:?\d\d))?$/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const NOT_A_DATE = "must be a date, such as 2027-06-30";

/** The day as YYYY-MM-DD, or words that follow the key's name and say what is wrong. */
export function readDate(written: string): { day: string } | { problem: string } {
  const text = written.slice(0, LONGEST_DATE).trim().toLowerCase();
  const [, time = "", offset] = TIME.exec(text) ?? [];
  const parts = partsOf(text.replace(TIME, "").replace(WEEKDAY, ""));
  if (parts.length !== 3) return { problem: NOT_A_DATE };
  if (!parts.some(isYear))
    return { problem: "must be a date with all four digits of its year, such as 2027-06-30" };

  const days = [...new Set(readingsOf(parts).flatMap((reading) => dayOf(reading) ?? []))];
  const [day, other] = days;
  if (day === undefined) return { problem: `${NOT_A_DATE}, and the calendar has no such day` };
  if (other !== undefined)
    return { problem: `could mean ${day} or ${other}. Write the one that you mean in that form` };
  if (offset === undefined) return { day };

  // Waivers end by the day in UTC.
  const instant = new Date(`${day} ${time} ${offset}`);
  return Number.isNaN(instant.getTime())
    ? { problem: NOT_A_DATE }
    : { day: instant.toISOString().slice(0, day.length) };
}

type Reading = [year: string, month: string, day: string];

function partsOf(date: string): string[] {
  const spaced = date
    .replace(/^(\d{4})(\d\d)(\d\d)$/, "$1 $2 $3")
    .replace(/(?<=\d)(?:st|nd|rd|th)\b|\bof\b/g, "");
  return spaced.match(/\d+|[a-z]+/g) ?? [];
}

function isYear(part: string): boolean {
  return /^\d{4}$/.test(part);
}

/** A year that comes first is followed by the month. Before a year, either order is in use. */
function readingsOf([first = "", second = "", third = ""]: string[]): Reading[] {
  if (isYear(first)) return [[first, second, third]];
  return [
    [third, second, first],
    [third, first, second],
  ];
}

function dayOf([year, month, day]: Reading): string | null {
  const named = MONTHS.findIndex((name) => month.length >= 3 && name.startsWith(month));
  const index = named === -1 ? Number(month) - 1 : named;
  const date = new Date(Date.UTC(Number(year), index, Number(day)));
  const exists = isYear(year) && date.getUTCMonth() === index && date.getUTCDate() === Number(day);
  return exists ? date.toISOString().slice(0, "YYYY-MM-DD".length) : null;
}
