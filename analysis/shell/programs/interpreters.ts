import type { ShellCommand, Value } from "../model.js";
import { joinValues, known } from "../values.js";
import { readArguments, wordSet } from "./options.js";

/** The code that a command is told to run. */
export type Execution = { isShell: boolean } & (
  | { via: "text"; code: Value; parameters: Value[] }
  | { via: "file"; file: Value }
  | { via: "input" }
);

interface Interpreter {
  names: RegExp;
  /** Options whose value is code. */
  inline: string[];
  valued?: string;
  /** With one of these, neither a file nor its input is the program. */
  other?: string[];
}

const SHELLS = wordSet("sh bash zsh dash ksh ash fish csh tcsh $shell $bash");
const POWERSHELLS = wordSet("pwsh powershell");
const STANDARD_INPUT = wordSet("- /dev/stdin /dev/fd/0 /proc/self/fd/0");

const INTERPRETERS: Interpreter[] = [
  { names: /^(python|pypy)[\d.]*$/, inline: ["-c"], valued: "-m -W -X", other: ["-m", "-V"] },
  {
    names: /^(node|nodejs|tsx|ts-node|bun|deno|zx)$/,
    inline: ["-e", "-p", "--eval", "--print"],
    valued: "-r --require --import --loader --env-file --tsconfig --project --config",
    other: ["-v", "--check", "--test"],
  },
  { names: /^(perl|ruby|lua|osascript|rscript)$/, inline: ["-e", "-E"], valued: "-I -M -r" },
  { names: /^php[\d.]*$/, inline: ["-r"], valued: "-d" },
];

export function isShell(program: string): boolean {
  return SHELLS.has(program);
}

export function executionOf({ program, words, wrappers, input }: ShellCommand): Execution | null {
  const rest = words.slice(1);
  if (program === "eval" || program === "watch") return shellText(joinValues(rest, " "));
  if (program === "env" && rest[0]?.text === "-S") return shellText(joinValues(rest.slice(1), " "));
  if (program === "npx" && rest[0]?.text === "-c" && rest[1]) return shellText(rest[1]);
  if (program === "trap") return rest[0] ? shellText(rest[0]) : null;
  if (program === "source" || program === ".") return fileOrInput(rest[0], true);
  if (program === "iex" || program === "invoke-expression") {
    return rest[0] ? shellText(joinValues(rest, " ")) : { via: "input", isShell: true };
  }
  if (POWERSHELLS.has(program) || program === "cmd") return windowsExecution(rest);
  if (program === "su" || program === "runuser") {
    const [code] = readArguments(rest, "-c --command").valuesOf("-c", "--command");
    return code ? shellText(code) : { via: "input", isShell: true };
  }
  if (program === "sudo" && readArguments(rest).has("-s", "-i"))
    return fileOrInput(undefined, true);
  if (!isShell(program)) return interpreterExecution(program, rest);

  // `+x` is an option too.
  const signed = rest.map((word) => (/^\+[a-z]+$/.test(word.text) ? known("-x") : word));
  const given = readArguments(signed, "-o -O --rcfile --init-file", { stopAtOperand: true });
  const [first, ...parameters] = given.operands;
  if (given.has("-n", "--version")) return null;
  if (!given.has("-c")) return fileOrInput(given.has("-s") ? undefined : first, true);
  // `xargs sh -c` and `xargs -I{} sh -c {}` run what they are given.
  const takesInput = wrappers.includes("xargs") && (!first || /^(\{\}|%|@)$/.test(first.text));
  const code = takesInput ? input : first;
  return code ? { via: "text", isShell: true, code, parameters: parameters.slice(1) } : null;
}

function shellText(code: Value): Execution {
  return { via: "text", isShell: true, code, parameters: [] };
}

function fileOrInput(file: Value | undefined, isShellCode: boolean): Execution {
  return file && !STANDARD_INPUT.has(file.text)
    ? { via: "file", file, isShell: isShellCode }
    : { via: "input", isShell: isShellCode };
}

/** PowerShell is not parsed, but a plain pipeline reads the same in both languages. */
function windowsExecution(words: Value[]): Execution {
  const after = (option: RegExp) => {
    const at = words.findIndex(({ text }) => option.test(text));
    return at < 0 ? [] : words.slice(at + 1);
  };
  const [encoded] = after(/^-(e|ec|enc|encodedcommand)$/i);
  if (encoded?.isKnown) {
    const text = Buffer.from(encoded.text, "base64").toString("utf16le");
    return shellText({ ...encoded, text, disguise: "encoding" });
  }
  const code = after(/^[-/](c|command)$/i);
  if (code[0] && code[0].text !== "-") return shellText(joinValues(code, " "));
  return fileOrInput(
    words.find(({ text }) => /\.(ps1|bat|cmd)$/i.test(text)),
    false,
  );
}

function interpreterExecution(program: string, words: Value[]): Execution | null {
  const interpreter = INTERPRETERS.find(({ names }) => names.test(program));
  if (!interpreter) return null;
  const { inline, valued = "", other = [] } = interpreter;
  const rest = words[0]?.text === "run" ? words.slice(1) : words;
  const given = readArguments(rest, `${inline.join(" ")} ${valued}`, { stopAtOperand: true });
  const [code] = given.valuesOf(...inline);
  if (code) return { via: "text", isShell: false, code, parameters: [] };
  return given.has("--version", ...other) ? null : fileOrInput(given.operands[0], false);
}
