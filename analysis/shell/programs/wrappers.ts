import type { Value } from "../model.js";
import { programOf } from "../paths.js";
import { textsOf } from "../values.js";
import { readArguments } from "./options.js";

interface Wrapper {
  valued?: string;
  /** Operands of its own before the command, such as the time of `timeout`. */
  operands?: number;
  /** With one of these it runs nothing. */
  inert?: string[];
}

/** Programs that run the rest of their arguments as a command. */
const WRAPPERS = new Map<string, Wrapper>([
  ["sudo", { valued: "-u -g -h -p -C -D -R -T -U --user --group", inert: ["-l", "-v"] }],
  ["doas", { valued: "-u -C" }],
  ["env", { valued: "-u -C --unset --chdir", inert: ["-S"] }],
  ["cross-env", {}],
  ["command", { inert: ["-v", "-V"] }],
  ["builtin", {}],
  ["exec", { valued: "-a" }],
  ["nohup", {}],
  ["setsid", {}],
  ["time", { valued: "-f -o" }],
  ["nice", { valued: "-n --adjustment" }],
  ["ionice", { valued: "-c -n" }],
  ["stdbuf", { valued: "-i -o -e" }],
  ["unbuffer", {}],
  ["caffeinate", { valued: "-t -w" }],
  ["busybox", {}],
  ["xvfb-run", { valued: "-s -n -f -e" }],
  ["timeout", { valued: "-s -k --signal --kill-after", operands: 1 }],
  ["flock", { valued: "-w -E", operands: 1 }],
  ["chroot", { operands: 1 }],
  ["taskset", { operands: 1 }],
  ["xargs", { valued: "-I -n -P -L -d -E -s -a" }],
]);

const MOST_WRAPPERS = 64;

export interface Unwrapped {
  words: Value[];
  wrappers: string[];
  assignments: [string, Value][];
}

export function unwrap(all: Value[]): Unwrapped {
  const assignments: Unwrapped["assignments"] = [];
  let words = all;
  for (let depth = 0; depth < MOST_WRAPPERS; depth++) {
    const wrapper = WRAPPERS.get(programOf(words[0]?.text ?? ""));
    if (!wrapper) break;
    const given = readArguments(words.slice(1), wrapper.valued, { stopAtOperand: true });
    const rest = given.operands.slice(wrapper.operands ?? 0);
    const start = rest.findIndex((word) => word.text !== "-" && !asAssignment(word));
    if (start < 0 || given.has(...(wrapper.inert ?? []))) break;
    for (const word of rest.slice(0, start)) {
      const assignment = asAssignment(word);
      if (assignment) assignments.push(assignment);
    }
    words = rest.slice(start);
  }
  return { words, wrappers: textsOf(all.slice(0, all.length - words.length)), assignments };
}

export function asAssignment(word: Value): [string, Value] | null {
  const name = /^([A-Za-z_]\w*)=/.exec(word.text)?.[1];
  return name === undefined ? null : [name, { ...word, text: word.text.slice(name.length + 1) }];
}
