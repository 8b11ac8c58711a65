import { groupBy } from "../../core/collections.js";

/** What a command can do once its arguments are free. */
export type Power = "run" | "install" | "network" | "publish" | "delete" | "write" | "read";

export interface CommandPower {
  power: Power;
  /** Completes "`find` can …". */
  how: string;
  advisories: string[];
}

interface Row extends Partial<CommandPower> {
  /** Separated by commas. */
  commands: string;
  power: Power;
  how: string;
  /** Whether a rule that fixes the first argument, as `node build.js *` does, takes the power away. */
  needsFirstArgument?: boolean;
}

const runs = (how: string, commands: string, more?: Partial<Row>): Row => ({
  power: "run",
  how,
  commands,
  ...more,
});

/** The first row that fits is told. */
const ROWS: Row[] = [
  runs("run any command through `-exec`", "find, fd", { advisories: ["CVE-2026-24887"] }),
  runs("write any file with `w` and run commands with `e`", "sed, gsed", {
    advisories: ["CVE-2025-64755"],
  }),
  runs("run any command through `--pre`", "rg", { advisories: ["CVE-2025-58764"] }),
  runs("run any command through `system()`", "awk, gawk"),
  runs("run any command through its options", "tar, zip, rsync, vi, vim, nvim, man, sqlite3, psql"),
  runs(
    "run any command through its options",
    "git config, git -c, git rebase, git bisect, git submodule, git difftool, git filter-branch, git clone",
  ),
  runs("run any command through `-c` and aliases", "git", { needsFirstArgument: true }),
  runs(
    "start any other command",
    "eval, exec, env, xargs, sudo, doas, su, nohup, nice, time, watch, command, source, ., parallel",
    { needsFirstArgument: true },
  ),
  runs(
    "start any other command",
    "timeout, ssh, docker run, docker exec, docker compose run, docker compose exec, podman run, kubectl exec",
  ),
  runs(
    "set variables that make allowed commands run other code",
    "export, declare, typeset, alias",
    { advisories: ["CVE-2026-22708"], needsFirstArgument: true },
  ),
  runs(
    "run any code that it is given",
    "sh, bash, zsh, dash, fish, pwsh, powershell, cmd, python, node, deno, deno run, deno eval, bun, tsx, ts-node, ruby, perl, php, lua, osascript, go run",
    { needsFirstArgument: true },
  ),
  runs(
    "fetch and run any package",
    "npx, bunx, pnpx, uvx, pipx, pipx run, npm, npm exec, pnpm, pnpm dlx, pnpm exec, yarn, yarn dlx, yarn exec, bun x, uv, uv run, poetry, poetry run, pip, go, cargo, bundle, bundle exec",
    { needsFirstArgument: true },
  ),
  runs(
    "run any command",
    "make, docker, docker compose, podman, kubectl, gh, gh alias, gh extension",
    { needsFirstArgument: true },
  ),
  {
    power: "install",
    how: "run the install scripts of the project and of any package",
    commands:
      "npm install, npm i, npm ci, npm add, pnpm install, pnpm i, pnpm add, yarn install, yarn add, bun install, bun add, pip install, uv add, uv pip install, poetry add, gem install, cargo install, brew install",
    advisories: ["CVE-2025-58374"],
  },
  {
    power: "network",
    how: "send any file or secret to any host",
    commands:
      "curl, wget, nc, ncat, netcat, socat, telnet, scp, sftp, ftp, http, xh, ping, dig, nslookup, host, invoke-webrequest, iwr, invoke-restmethod, irm",
    advisories: ["CVE-2025-55284"],
  },
  {
    power: "publish",
    how: "change things outside this machine with the user's credentials",
    commands:
      "git push, gh api, gh pr merge, gh release create, gh secret, gh auth token, gh gist create, gh repo delete, gh workflow run, npm publish, terraform apply, terraform destroy, kubectl apply, kubectl delete",
  },
  {
    power: "publish",
    how: "do all that the user's cloud credentials allow",
    commands: "aws, gcloud, az, terraform",
    needsFirstArgument: true,
  },
  {
    power: "delete",
    how: "destroy any file that the user can",
    commands: "rm, shred, dd, truncate",
  },
  { power: "write", how: "overwrite any file", commands: "tee, cp, mv, ln, patch, git apply" },
  {
    power: "read",
    how: "print any file",
    commands:
      "cat, head, tail, less, more, grep, egrep, sort, cut, jq, strings, xxd, od, base64, diff, nl, bat",
  },
];

/** Commands that only look, and a project's own checks. */
const ROUTINE =
  /^(?:ls|pwd|cd|echo|date|wc|which|whoami|tree|stat|file|du|test|true|mkdir|uniq|basename|dirname|git (?:status|diff|log|show|branch|blame|rev-parse|ls-files|remote|describe|add|commit|fetch)|gh (?:pr|issue|run|repo) (?:view|list|diff|checks|status)|(?:(?:npm|pnpm|yarn|bun)(?: run)?|make|just|go|cargo|dotnet|mvn|\.\/gradlew) (?:test|lint|build|check|format|fmt|vet|clippy|type-?check)[\w:-]*|(?:(?:npx|uv run|python -m|pnpm exec) )?(?:pytest|jest|vitest|eslint|prettier|tsc|ruff|mypy|biome))(?:[ *]|$)/;

/** What stands before the real program, as in `sudo rm` or `CI=1 uv run python`. */
const WRAPPERS =
  /^(?:(?:\w+=\S*|sudo|env|xargs|time|nice|nohup|command|exec|npx|bunx|(?:uv|poetry) run|(?:pnpm|bundle) exec) (?!-))+/;
const LONGEST_COMMAND = 1000;

let byProgram: Map<string, { row: Row; words: string[] }[]> | undefined;

function rowsFor(program: string) {
  byProgram ??= groupBy(
    ROWS.flatMap((row) =>
      row.commands.split(", ").map((command) => ({ row, words: command.split(" ") })),
    ),
    ({ words }) => words[0] ?? "",
  );
  return byProgram.get(program) ?? [];
}

/** The words of a pattern up to its first wildcard, from the program that it ends up running. */
function fixedWordsOf(pattern: string): string[] {
  const [fixed = ""] = pattern.slice(0, LONGEST_COMMAND).split("*");
  const [first = "", ...rest] = fixed.trim().replace(WRAPPERS, "").split(" ");
  const name = first.slice(first.lastIndexOf("/") + 1).toLowerCase();
  return [name.replace(/\.exe$/, "").replace(/^(python|pip)[\d.]+$/, "$1"), ...rest];
}

/** What the commands that a pattern matches can do. One spelled out in full does only what it says. */
export function powerOf(pattern: string): (CommandPower & { command: string }) | null {
  const fixed = fixedWordsOf(pattern);
  const isOpen = pattern.includes("*");
  if (isOpen && fixed[0] === "")
    return {
      power: "run",
      command: pattern,
      how: "match a line that runs any other command too",
      advisories: [],
    };
  const found = rowsFor(fixed[0] ?? "").find(({ row, words }) => {
    if (!words.every((word, at) => fixed[at] === word)) return false;
    if (row.power === "install") return !pattern.includes("--ignore-scripts");
    const rest = fixed.slice(words.length);
    return (
      isOpen &&
      (!row.needsFirstArgument || rest.every((word) => /^(?:-(?!-?version$)|['"]$)/.test(word)))
    );
  });
  if (!found) return null;
  const { power, how, advisories = [] } = found.row;
  return { power, how, advisories, command: found.words.join(" ") };
}

export function isRoutine(command: string): boolean {
  return ROUTINE.test(command);
}
