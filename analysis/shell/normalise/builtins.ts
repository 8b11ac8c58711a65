import type { ShellCommand, Value } from "../model.js";
import { resolvePath } from "../paths.js";
import { printf } from "../programs/constant-output.js";
import { outputFiles } from "../programs/files.js";
import { readArguments } from "../programs/options.js";
import { joinValues, known, opaque } from "../values.js";
import { folderChange, rememberSafeguards } from "./safeguards.js";
import type { State } from "./state.js";

const LONGEST_FOLDER = 500;

/** Notes what a command leaves behind for later ones: variables, aliases, files and the folder. */
export function remember(command: ShellCommand, output: Value, state: State): void {
  const { program, words, argv, input, isConditional } = command;
  const rest = words.slice(1);
  rememberSafeguards(command, state);

  if (program === "cd" || program === "pushd") {
    const target = readArguments(rest).operands[0] ?? known("~");
    const isBack = target.text === "-";
    const folder = isBack ? "" : resolvePath(state.folder, target.text);
    state.folder = folder.length > LONGEST_FOLDER ? "$PWD" : folder;
    state.enteredBy = isBack ? null : folderChange(command, target, state);
  } else if (program === "popd") {
    state.folder = "";
    state.enteredBy = null;
  } else if (program === "set" && argv[1] === "--") {
    state.assign("@", [words.slice(2)], false);
  } else if (program === "alias") {
    for (const definition of argv.slice(1)) {
      const [name = ""] = definition.split("=", 1);
      if (name !== definition) state.aliases.set(name, definition.slice(name.length + 1));
    }
  } else if (program === "read" || program === "mapfile" || program === "readarray") {
    const names = readArguments(rest, program === "read" ? "-p -d -n -N -t -u" : "").operands;
    for (const { text: name } of names) {
      const isWhole = names.length === 1 && input?.isKnown && !input.text.trim().includes("\n");
      const value = isWhole ? { ...input, text: input.text.trim() } : opaque(`$${name}`, [command]);
      state.assign(name, [[value]], false);
    }
  } else if (program === "printf" && argv[1] === "-v" && argv[2]) {
    state.assign(argv[2], [[printf(words.slice(3)) ?? output]], isConditional);
  }

  for (const { path, isAppended } of outputFiles(command)) {
    const earlier = isAppended ? state.files.get(path) : undefined;
    const content = earlier ? joinValues([earlier, output]) : output;
    state.spend(content.from.length);
    if (output.isOpaque) state.files.delete(path);
    else state.files.set(path, content);
  }
}
