import type { ShellCommand, Value } from "../model.js";
import { programOf } from "../paths.js";
import { executionOf, isShell } from "../programs/interpreters.js";
import { known } from "../values.js";

/** Shell code that one command hands to a shell. */
export interface HandedCode {
  code: Value;
  /** Null where it sees those of the text around it. */
  parameters: Value[] | null;
  keepsInput: boolean;
}

const CONTAINER_TOOLS = ["docker", "podman", "kubectl"];
const FIND_ACTIONS = ["-exec", "-execdir", "-ok", "-okdir"];

export function handedCode(
  command: ShellCommand,
  readFile: (path: string) => Value | undefined,
): HandedCode[] {
  if (command.program === "find") return findActions(command.words);
  if (CONTAINER_TOOLS.includes(command.program)) return shellInContainer(command.words);
  const [name = ""] = command.argv;
  const execution = executionOf(command);
  let code: Value | null | undefined;
  if (!execution) code = name.includes("/") ? shellScript(readFile(name)) : null;
  else if (!execution.isShell) code = null;
  else if (execution.via === "text") code = execution.code;
  else code = execution.via === "file" ? readFile(execution.file.text) : command.input;
  if (!code || code.isOpaque) return [];

  const given = execution?.via === "text" ? execution.parameters : [];
  const parameters = given.length > 0 ? given : null;
  return [{ code, parameters, keepsInput: execution?.via !== "input" }];
}

function shellInContainer(words: Value[]): HandedCode[] {
  const at = words.findIndex(({ text }) => isShell(programOf(text)));
  return at < 0 ? [] : [{ code: known('"$@"'), parameters: words.slice(at), keepsInput: true }];
}

function shellScript(file: Value | undefined): Value | undefined {
  const [firstLine = ""] = file?.text.split("\n", 1) ?? [];
  return firstLine.startsWith("#!") && !/sh\b/.test(firstLine) ? undefined : file;
}

function findActions(words: Value[]): HandedCode[] {
  const actions: Value[][] = [];
  let open: Value[] | null = null;
  for (const word of words) {
    if (word.text === ";" || word.text === "+") open = null;
    else if (open) open.push(word);
    else if (FIND_ACTIONS.includes(word.text)) actions.push((open = []));
  }
  return actions.map((parameters) => ({ code: known('"$@"'), parameters, keepsInput: false }));
}
