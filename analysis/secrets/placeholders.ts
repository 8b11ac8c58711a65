const PLACEHOLDER_WORDS =
  /example|placeholder|dummy|fake|sample|redacted|change.?me|replace|your[_-]|[_-]here$|not.?a?.?real|invalid|mock|[_-]test|x{5}|\*{3}|\.{3}/i;

/** From GitHub's documentation, Azure's storage emulator, Anvil's first account, and OAuth's RFC. */
const PUBLISHED_EXAMPLES = [
  "16C7e42F292c6912E7710c838347Ae178B4a",
  "Eby8vdM02xNOcqFlqUwJ",
  "ac0974bec39a17e36ba4",
  ...["2YotnFZFEjr1zCsicMWp", "tGzv3JOkF0XG5Qx2TlKW", "czZCaGRSa3F0MzpnWDFm"],
];

const SHORTEST_RUN = 4;
const FEWEST_CHARACTERS = 8;
const MOST_IN_WORDS = 0.65;

/** A value that someone typed to stand for a secret. */
export function isPlaceholder(value: string): boolean {
  if (PLACEHOLDER_WORDS.test(value)) return true;
  if (PUBLISHED_EXAMPLES.some((example) => value.includes(example))) return true;
  if (value.length >= 20 && new Set(value).size < FEWEST_CHARACTERS) return true;
  return charactersInRuns(value) > value.length / 2;
}

/** A value that a machine made: long, varied, and not words. */
export function looksGenerated(value: string, shortest: number): boolean {
  const kinds = value.replace(/[a-z]/g, "a").replace(/[A-Z]/g, "A").replace(/\d/g, "0");
  const changes = kinds.match(/a(?=[A0])|A(?=0)|0(?=[aA])/g)?.length ?? 0;
  return (
    value.length >= shortest &&
    new Set(value).size >= FEWEST_CHARACTERS &&
    changes >= value.length / 5 &&
    !isPlaceholder(value)
  );
}

/** Mostly words, like `useOAuth2ForS3Uploads`, which changes case as often as a key does. */
export function isWording(value: string): boolean {
  const words = value.match(/[A-Z]?[a-z]{3,}|(?<![A-Za-z\d])[A-Z]{3,}(?![A-Za-z\d])/g) ?? [];
  const spoken = words.filter((word) => /[aeiouy]/i.test(word) && !/^[a-f]+$/i.test(word));
  return spoken.join("").length > value.replace(/[\W_]/g, "").length * MOST_IN_WORDS;
}

/**
 * What a password rule asks of people: letters, a digit and a sign. Outside code a capital will do
 * for the sign, as the value cannot be a variable's name there.
 */
export function looksLikePassword(value: string, isSetting = false): boolean {
  const sign = isSetting ? /[A-Z!#%&*?@^$]/ : /[!#%&*?@^$]/;
  return (
    value.length >= 10 &&
    [/[a-z]/, /\d/, sign].every((kind) => kind.test(value)) &&
    !/p[a@]ss|secret|test|[\\|[\]{}]/i.test(value) &&
    !isPlaceholder(value)
  );
}

/** How much of a value is like `aaaa`, `abcd` or `1234`. */
function charactersInRuns(value: string): number {
  const letters = value.toLowerCase();
  let total = 0;
  let run = 1;
  for (let index = 1; index <= letters.length; index++) {
    const step = letters.charCodeAt(index) - letters.charCodeAt(index - 1);
    if (step === 0 || step === 1) {
      run++;
      continue;
    }
    if (run >= SHORTEST_RUN) total += run;
    run = 1;
  }
  return total;
}
