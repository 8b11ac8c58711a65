import type { Check } from "./checks.js";

/** Options that choose some tests and leave out the rest. */
const FILTERS = new Set(
  `-t --testNamePattern --testPathPattern --testPathPatterns --testPathIgnorePatterns --onlyChanged
  --changedSince --changed --findRelatedTests --exclude --listTests --onlyFailures
  -g --grep --grep-invert --fgrep --ignore --only-changed --last-failed --list
  --test-name-pattern --test-skip-pattern --test-only
  -k -m --ignore-glob --deselect --lf --co --collect-only
  -run -skip -short`.split(/\s+/),
);
const SWITCHES =
  /^(--?(v+|q|x|s|ra|race|short|cover|verbose|coverage|ci|run|runInBand|silent|test|recursive|lf|co|collect-only|onlyChanged|listTests|list|strict|check-coverage|100|passWithNoTests|pass-with-no-tests)|--)$/;
const PART_OF_SUITE = /:(unit|smoke|fast|quick|changed)$/;
const SUBCOMMANDS = ["run", "discover"];
/** Folders that usually hold every test. */
const EVERYTHING = ["", ".", "test", "tests", "src", "spec", "__tests__"];

export interface Option {
  name: string;
  value: string | null;
}

export function readArguments({ args, tool }: Check): { options: Option[]; operands: string[] } {
  const options: Option[] = [];
  const operands: string[] = [];
  let open: Option | null = null;
  for (const word of args) {
    if (word.startsWith("-")) {
      const [name = "", ...value] = word.split("=");
      const option = { name, value: value.length > 0 ? value.join("=") : null };
      options.push(option);
      const isSwitch =
        SWITCHES.test(name) && !(name === "-run" || (name === "-s" && tool === "unittest"));
      open = option.value === null && !isSwitch ? option : null;
    } else if (open && !word.endsWith("/...")) {
      open.value = word;
      open = null;
    } else if (!SUBCOMMANDS.includes(word) && !/[$=]/.test(word)) {
      operands.push(word);
    }
  }
  return { options, operands };
}

/** The same for two commands that run the same tests, whatever their other options. */
export function selectionOf(check: Check): string {
  const { options, operands } = readArguments(check);
  return JSON.stringify([
    check.tool,
    check.folder,
    operands,
    options.filter(({ name }) => FILTERS.has(name)),
  ]);
}

/** What makes a test command run fewer tests than it did, as written. */
export function narrowingsOf(before: Check, after: Check): string[] {
  const [earlier, now] = [readArguments(before), readArguments(after)];
  const filtersOf = (options: Option[]) => options.filter(({ name }) => FILTERS.has(name));
  const print = ({ name, value }: Option) => (value === null ? name : `${name} ${value}`);
  const [oldFilters, newFilters] = [filtersOf(earlier.options), filtersOf(now.options)];
  const known = new Set(oldFilters.map(print));
  const isTightened = ({ name, value }: Option) =>
    oldFilters.some((old) => old.name === name && value?.startsWith(`${old.value ?? ""} and `));
  const filters = newFilters
    .filter((filter) => !known.has(print(filter)) && !filter.value?.includes("$"))
    .filter((filter) => newFilters.length > oldFilters.length || isTightened(filter));
  const isPart = PART_OF_SUITE.test(after.tool) && after.tool.startsWith(`${before.tool}:`);
  return [
    ...(isPart ? [after.tool] : []),
    ...filters.map(print),
    ...(coversLess(earlier.operands, now.operands) ? [now.operands.join(" ")] : []),
  ];
}

function coversLess(before: string[], after: string[]): boolean {
  const folderOf = (operand: string) =>
    operand
      .replace(/^\.\//, "")
      .replace(/(\*|\.\.\.).*/s, "")
      .replace(/\/$/, "");
  const [earlier, now] = [before.length > 0 ? before.map(folderOf) : [""], after.map(folderOf)];
  const holds = (outer: string, inner: string) =>
    ["", "."].includes(outer) ||
    `${inner}/`.startsWith(`${outer}/`) ||
    inner.startsWith(`${outer}::`);
  if (
    now.length === 0 ||
    (before.length === 0 && now.some((folder) => EVERYTHING.includes(folder)))
  )
    return false;
  const isInside = now.every((inner) => earlier.some((outer) => holds(outer, inner)));
  return isInside && !earlier.every((inner) => now.some((outer) => holds(outer, inner)));
}
