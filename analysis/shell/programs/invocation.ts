import type { ShellCommand, Value } from "../model.js";
import { programOf } from "../paths.js";
import { readArguments, wordSet } from "./options.js";

/** The tool that a command ends up running, in lower case, for tables of subcommands. */
export interface Invocation {
  tool: string;
  /** Subcommands first. */
  operands: string[];
  /** With one dash, and both with and without a `=value`. One that is set to false is left out. */
  options: string[];
  /** The arguments as they were given. */
  words: Value[];
}

interface Runner {
  /** The ways to write it. */
  starts: string[];
  valued?: string;
  /** Operands of its own before the command, such as a container's name. */
  operands?: number;
}

/** Programs that find a tool, a script or a container, and hand it the rest of their arguments. */
const RUNNERS: Runner[] = [
  { starts: ["npx", "pnpx", "bunx"], valued: "-p --package" },
  {
    starts: ["npm", "pnpm", "yarn", "bun"].flatMap((manager) =>
      ["exec", "dlx", "x", "run"].map((verb) => `${manager} ${verb}`),
    ),
    valued: "-w --workspace -F --filter -C --dir --cwd --prefix",
  },
  { starts: ["yarn workspace"], operands: 1 },
  { starts: ["pnpm", "yarn", "bun"], valued: "-F --filter -C --dir --cwd" },
  { starts: ["bundle exec", "poetry run", "pipenv run", "pdm run", "pipx run", "uv run", "uvx"] },
  { starts: ["python", "php", "sail"] },
  { starts: ["dotenv"], valued: "-e -c -v" },
  {
    starts: [
      "docker exec",
      "podman exec",
      "docker compose exec",
      "docker compose run",
      "docker-compose exec",
      "docker-compose run",
    ],
    valued: "-e --env -u --user -w --workdir -f --file -p --project-name",
    operands: 1,
  },
  { starts: ["kubectl exec"], valued: "-n --namespace -c --container --context", operands: 1 },
];

/** Common options whose value could be taken for a subcommand or an operand. */
const VALUED = wordSet(`-n -namespace -context -kube-context -kubeconfig -profile -region -project
  -stack -cwd -file -project-name -var -var-file -target -replace -state -lock-timeout -parallelism`);
const SWITCHED_OFF = /=(false|none)$/;
const MOST_RUNNERS = 6;

export function invocationOf({ words: given }: ShellCommand): Invocation {
  let all = given;
  for (let depth = 0; depth < MOST_RUNNERS; depth++) {
    const inner = handedOn(all);
    if (!inner) break;
    all = inner;
  }
  const [name, ...words] = all;
  const texts = words.map(({ text }) => text.toLowerCase().replace(/^--/, "-"));
  const isOption = (text: string) => text.startsWith("-");
  return {
    tool: toolOf(name),
    operands: texts.filter((text, index) => !isOption(text) && !VALUED.has(texts[index - 1] ?? "")),
    options: texts
      .filter((text) => isOption(text) && !SWITCHED_OFF.test(text))
      .flatMap((text) => [text, ...text.split("=", 1)]),
    words,
  };
}

/** Without its folder, and without the version of `prisma@latest` or `python3.12`. */
function toolOf(name: Value | undefined): string {
  return programOf(name?.text ?? "").replace(/@.*|(?<=^python|^php)[\d.]+$/s, "");
}

function handedOn([name, ...rest]: Value[]): Value[] | null {
  const tool = toolOf(name);
  for (const runner of RUNNERS) {
    for (const [program, ...verbs] of runner.starts.map((start) => start.split(" "))) {
      const inner = program === tool ? after(verbs, rest, runner) : [];
      if (inner.length > 0) return inner;
    }
  }
  return null;
}

/** Empty unless the words go on with these verbs. The runner's options may stand anywhere between. */
function after(verbs: string[], words: Value[], { valued, operands = 0 }: Runner): Value[] {
  const pastOptions = (rest: Value[]) =>
    readArguments(rest, valued, { stopAtOperand: true }).operands;
  let rest = pastOptions(words);
  for (const verb of verbs) {
    if (rest[0]?.text !== verb) return [];
    rest = pastOptions(rest.slice(1));
  }
  return pastOptions(rest.slice(operands));
}
