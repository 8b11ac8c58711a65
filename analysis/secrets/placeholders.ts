const PLACEHOLDER_WORDS =
  /example|placeholder|dummy|fake|sample|redacted|change.?me|replace|your[_-]|[_-]here$|not.?a?.?real|invalid|mock|[_-]test|x{5}|\*{3}|\.{3}/i;

/** Printed in GitHub's own documentation. */
const PUBLISHED_EXAMPLES = ["16C7e42F292c6912E7710c838347Ae178B4a"];

const SHORTEST_RUN = 4;
const FEWEST_CHARACTERS = 8;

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
