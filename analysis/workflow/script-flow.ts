import type { ShellCommand, Value } from "../shell/model.js";
import { EXPRESSION_MARK } from "./commands.js";
import { distinct, type Taint } from "./taint.js";

/** A value that a script hands to later steps. */
export interface StepExport {
  to: "output" | "env";
  name: string;
  taints: Taint[];
  /** Written between delimiters, so a line break in it starts no other value. */
  isDelimited: boolean;
  command: ShellCommand;
}

/** These print what they are given, more or less changed. */
const TEXT_FILTERS =
  /^(?:echo|printf|cat|tee|sed|awk|cut|tr|head|tail|grep|jq|xargs|sort|uniq|paste|basename|dirname)$/;

/** These keep only the characters that they list. */
const SANITISERS =
  /^(?:tr -(?:cd|dc|c -d|d -c|cs?) |sed .{0,80}s(.)\[\^[^\]]{1,40}\][^$`]{0,10}\1g|grep (?:-\w{1,4} )?-\w{0,3}[ocq]\w{0,3} (?!.*(?:\.[*+]|\\S|\[\^))|jq .{0,40}\blength\b)/;

const FIELD = String.raw`\b(?:title|body|headRefName|head\.ref|head_branch)\b`;
const PULL = /^(?:pull_request|issue_comment|workflow_run)/;
const SOURCES: [command: RegExp, meaning: string, events: RegExp][] = [
  [
    new RegExp(
      `^gh (?:(?:pr|issue) view|api \\S*/(?:pulls|issues)/).*(?:-q|--jq|--template)[ =].{0,40}${FIELD}`,
    ),
    "text from a pull request or issue",
    /^/,
  ],
  [
    new RegExp(`^jq .{0,80}${FIELD}.*GITHUB_EVENT_PATH`),
    "text from the event",
    /^(?:pull_request|issue|discussion|workflow_run)/,
  ],
  [/^git (?:log|show) .*(?:%[sbB]\b|%[ac][ne]\b|--oneline)/, "text from a commit", PULL],
  [/^(?:git diff|gh pr diff).* --name-only/, "the names of the changed files", PULL],
];
const LONGEST_MATCHED = 500;

/** Follows untrusted text through the variables, pipes and substitutions of one script. */
export class ScriptFlow {
  readonly #outputs = new Map<ShellCommand, Taint[]>();

  constructor(
    readonly commands: ShellCommand[],
    private readonly inVariable: (name: string) => Taint[],
    private readonly inExpression: (index: number) => Taint[],
  ) {
    // A command comes after those whose output it takes, so one pass is enough.
    for (const command of commands) this.#outputs.set(command, this.#printedBy(command));
  }

  /** Through variables and commands. What `${{ }}` pastes in is left to the caller. */
  atRunTime({ variables, from }: Value): Taint[] {
    return distinct([
      ...variables.flatMap((name) => this.inVariable(name)),
      ...from.flatMap((command) => this.#outputs.get(command) ?? []),
    ]);
  }

  inValue(value: Value): Taint[] {
    // The text of a substitution is its command, not what the command prints.
    const written = value.from.length > 0 ? value.variables.join(" ") : value.text;
    const marks = [...written.matchAll(EXPRESSION_MARK)];
    return distinct([
      ...this.atRunTime(value),
      ...marks.flatMap(([, index]) => this.inExpression(Number(index))),
    ]);
  }

  exports(): StepExport[] {
    const found: StepExport[] = [];
    let open: { name: string; delimiter: string } | null = null;
    for (const command of this.commands) {
      const to = destinationOf(command);
      if (!to) continue;
      const taints = this.#outputs.get(command) ?? [];
      for (const line of printedText(command).split("\n")) {
        const [, name, operator, rest = ""] =
          /^(?:::set-output name=)?([\w-]+)(=|<<|::)(.*)/.exec(line) ?? [];
        if (open && line === open.delimiter) open = null;
        else if (open) found.push({ to, name: open.name, taints, isDelimited: true, command });
        else if (name && operator === "<<") open = { name, delimiter: rest };
        else if (name && /[$%]/.test(rest))
          found.push({ to, name, taints, isDelimited: false, command });
      }
    }
    return found.filter(({ taints }) => taints.length > 0);
  }

  #printedBy(command: ShellCommand): Taint[] {
    const text = command.argv.join(" ").slice(0, LONGEST_MATCHED);
    const source = SOURCES.find(([pattern]) => pattern.test(text));
    if (source) {
      const [, meaning, events] = source;
      return [{ path: meaning, meaning, events, isDoubtful: true, trace: [] }];
    }
    if (!TEXT_FILTERS.test(command.program) || SANITISERS.test(text)) return [];
    const values = command.input ? [...command.words, command.input] : command.words;
    return distinct(values.flatMap((value) => this.inValue(value)));
  }
}

function destinationOf({
  program,
  argv,
  redirects,
  isCaptured,
}: ShellCommand): StepExport["to"] | null {
  const written = isCaptured ? [] : redirects.map(({ target }) => target);
  const targets = [...written, ...(program === "tee" ? argv : [])].join(" ");
  if (targets.includes("GITHUB_ENV")) return "env";
  return targets.includes("GITHUB_OUTPUT") || argv[1]?.startsWith("::set-output ")
    ? "output"
    : null;
}

function printedText({ program, argv, input }: ShellCommand): string {
  if (program === "cat" || program === "tee") return input?.text.trimEnd() ?? "";
  const words = argv.slice(1).filter((word) => !/^-[neE]+$/.test(word));
  return words.join(" ").replaceAll("\\n", "\n");
}
