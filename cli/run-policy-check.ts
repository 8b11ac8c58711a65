import { existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { RemitError } from "../core/errors.js";
import { POLICY_PATHS } from "../core/policy/policy.js";
import { count, listOf } from "../core/prose.js";
import { checkPolicyFiles, type PolicyCheck } from "../pipeline/check-policy.js";
import { EXIT } from "../pipeline/exit-status.js";
import { toJson } from "../report/json.js";
import { printable } from "../report/printable.js";
import { paletteFor } from "./output.js";
import { readNamedFile } from "./read-file.js";

export interface PolicyFlags {
  repo: string;
  task?: string;
  organisation?: string;
  strict?: boolean;
  format: "text" | "json";
}

export async function runPolicyCheck(
  file: string | undefined,
  flags: PolicyFlags,
): Promise<number> {
  const policyPath = file ?? findPolicy(resolve(flags.repo));
  if (policyPath === undefined && flags.task === undefined) {
    throw new RemitError(
      `There is no ${POLICY_PATHS[0]} here.`,
      "Name the file to check, or run `remit init` to write one.",
    );
  }
  // Named as typed, so that an editor can follow `file:line`.
  const read = async (path: string | undefined, flag: string) => {
    const named = await readNamedFile(path, flag);
    return named && path !== undefined ? { ...named, name: path } : undefined;
  };
  const check = await checkPolicyFiles({
    repo: flags.repo,
    policy: await read(policyPath, "policy"),
    organisation: await read(flags.organisation, "--organisation"),
    task: await read(flags.task, "--task"),
  });

  const checked = [policyPath, flags.task].filter((path) => path !== undefined);
  process.stdout.write(flags.format === "json" ? toJson(check) : asText(check, checked));
  const hasFailed = check.remarks.some(({ severity }) => severity === "error" || flags.strict);
  return hasFailed ? EXIT.failed : EXIT.passed;
}

/** In the folder or one above it, up to the repository's root. */
function findPolicy(folder: string): string | undefined {
  const found = POLICY_PATHS.map((path) => join(folder, path)).find((path) => existsSync(path));
  if (found !== undefined) return relative(".", found);
  const isTop = existsSync(join(folder, ".git")) || dirname(folder) === folder;
  return isTop ? undefined : findPolicy(dirname(folder));
}

function asText({ remarks, untried }: PolicyCheck, checked: string[]): string {
  const { bold, red, yellow, green, dim } = paletteFor(process.stdout);
  const blocks = remarks.map(({ file, line, severity, message, fix }) => {
    const label = severity === "error" ? red(severity) : yellow(severity);
    return `${bold(`${file}:${line}`)} ${label} ${printable(message)}\n  ${green("Fix:")} ${printable(fix)}`;
  });
  const errors = remarks.filter(({ severity }) => severity === "error").length;
  const tally =
    remarks.length === 0
      ? "No mistakes found"
      : `${count(errors, "error")} and ${count(remarks.length - errors, "warning")}`;
  const caveat =
    untried === null ? [] : [dim(`Globs were not tried on any files. ${printable(untried)}`)];
  return `${[...blocks, `${tally} in ${listOf(checked)}.`, ...caveat].join("\n")}\n`;
}
