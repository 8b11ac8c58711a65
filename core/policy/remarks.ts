import { code } from "../prose.js";
import type { SettingsProblem } from "../settings-yaml.js";
import { coversGlob, globSlip, matchesWritten } from "../written-glob.js";

/** A mistake in a policy or a scope block. An error means that something written has no effect. */
export interface Remark {
  line: number;
  severity: "error" | "warning";
  message: string;
  fix: string;
}

export interface WrittenGlob {
  glob: string;
  line: number;
}

/** A repository this small says nothing about how broad a glob is. */
const FEWEST_FILES_FOR_BREADTH = 5;

export function remarkOn({ line, key, message, fix }: SettingsProblem): Remark {
  return {
    line,
    severity: "error",
    message: `${key === null ? "This" : code(key)} ${message}.`,
    fix: fix ?? "Correct it as said.",
  };
}

export function matchesEverything(glob: string, paths: readonly string[] | null): boolean {
  if (coversGlob([glob], "**")) return true;
  return (
    paths !== null &&
    paths.length >= FEWEST_FILES_FOR_BREADTH &&
    paths.every(matchesWritten([glob]))
  );
}

/** Null where the glob matches a file, or looks sound and there is no repository to try it on. */
export function remarkIfUnmatched(
  { glob, line }: WrittenGlob,
  paths: readonly string[] | null,
): Remark | null {
  const slip = globSlip(glob);
  if (slip) {
    const message = `${code(glob)} ${slip}.`;
    return { line, severity: "warning", message, fix: "Write the path alone." };
  }
  if (paths === null || paths.some(matchesWritten([glob]))) return null;
  const deeper = `**/${glob.replace(/^\.?\//, "")}`;
  const guess = [deeper, `${deeper}/**`].find((candidate) =>
    paths.some(matchesWritten([candidate])),
  );
  const fix = guess
    ? `Globs start at the root. Did you mean ${code(guess)}?`
    : "Check the spelling, unless it is for files yet to come.";
  return {
    line,
    severity: "warning",
    message: `${code(glob)} matches no file in the repository.`,
    fix,
  };
}

/** For one list of globs: those that match nothing or everything, or that another makes needless. */
export function remarksOnGlobs(
  globs: readonly WrittenGlob[],
  paths: readonly string[] | null,
): Remark[] {
  return globs.flatMap((written, index): Remark[] => {
    const { glob, line } = written;
    if (matchesEverything(glob, paths)) {
      return [
        {
          line,
          severity: "warning",
          message: `${code(glob)} matches every file.`,
          fix: "Name the folders that you mean.",
        },
      ];
    }
    const wider = globs.find(
      (other, at) =>
        at !== index &&
        coversGlob([other.glob], glob) &&
        (at < index || !coversGlob([glob], other.glob)),
    );
    if (wider) {
      const message = `${code(glob)} adds nothing to ${code(wider.glob)} on line ${wider.line}.`;
      return [{ line, severity: "warning", message, fix: "Remove one of them." }];
    }
    const unmatched = remarkIfUnmatched(written, paths);
    return unmatched ? [unmatched] : [];
  });
}
