import type { Assignment, Command, CommandArgument, Redirection, Word } from "unbash";
import type { Disguise, Redirect, ShellCommand, Value } from "../model.js";
import { programOf, resolvePath } from "../paths.js";
import { wordSet } from "../programs/options.js";
import { asAssignment, unwrap } from "../programs/wrappers.js";
import { joinValues, known, opaque, textsOf } from "../values.js";
import type { Expander } from "./expand.js";
import type { Frame, State } from "./state.js";

const DECLARATIONS = ["export", "declare", "local", "readonly", "typeset"];
const OFTEN_DENIED = wordSet("curl wget nc sh bash eval rm cat env printenv base64 sudo chmod git");

/** The forms that a written command can take: several, where a variable has several values. */
export function buildCommands(
  node: Command,
  expander: Expander,
  frame: Frame,
  state: State,
): ShellCommand[] {
  const written = node.name ? [node.name, ...node.args] : [];
  const prefix = node.prefix.filter((item) => item.type === "Assignment");
  const isDeclaration = !node.name || DECLARATIONS.includes(node.name.value);
  const assigned = new Map<Assignment, Value[]>();
  for (const item of [...prefix, ...written]) {
    if (item.type !== "Assignment") continue;
    const choices = expander.eachChoice(() => itemsOf(item, expander, state));
    assigned.set(item, choices[0] ?? []);
    if (isDeclaration) state.assign(item.name, choices, frame.mayBeSkipped);
  }
  const valueOf = (item: Assignment) => joinValues(assigned.get(item) ?? [], " ");
  const fieldsOf = (item: CommandArgument) =>
    item.type === "Word"
      ? expander.fields(item)
      : [joinValues([known(`${item.name}=`), valueOf(item)])];

  const forms = expander.eachChoice(() => ({
    call: unwrap(written.flatMap(fieldsOf)),
    streams: readRedirects(node.redirects, expander, frame, state),
  }));
  return (isDeclaration ? forms.slice(0, 1) : forms).map(({ call, streams }) => {
    const { words, wrappers } = call;
    const { redirects, input } = streams;
    const declared = isDeclaration ? words.map(asAssignment).filter((item) => item !== null) : [];
    const before = prefix.map((item): [string, Value] => [item.name, valueOf(item)]);
    state.spend(words.length + redirects.length + 1);
    return {
      argv: textsOf(words),
      program: programOf(words[0]?.text ?? ""),
      words,
      wrappers,
      assignments: new Map([...before, ...call.assignments, ...declared]),
      redirects,
      input,
      pipeline: [],
      operatorBefore: null,
      operatorAfter: null,
      fallback: [],
      isTested: frame.isTested,
      isConditional: frame.isConditional,
      isCaptured: frame.isCaptured,
      parent: frame.parent,
      folder: state.folder,
      enteredBy: state.enteredBy,
      disguise:
        expander.disguise ?? words[0]?.disguise ?? frame.disguise ?? disguiseOfName(node.name),
      line: frame.lineAt(node.pos),
    };
  });
}

/** A command has the redirects of the groups around it too. */
export function readRedirects(
  nodes: readonly Redirection[],
  expander: Expander,
  frame: Frame,
  state: State,
): Pick<Frame, "redirects" | "input"> {
  const redirects: Redirect[] = [...frame.redirects];
  let { input } = frame;
  for (const node of nodes) {
    if (node.type === "HereDoc") {
      input = expander.single({ parts: node.body.parts, value: node.body.text });
      continue;
    }
    const target = node.target ? expander.single(node.target) : known("");
    if (node.type === "HereString") {
      input = target;
      continue;
    }
    const descriptor = node.descriptor?.type === "FileDescriptor" ? node.descriptor.value : null;
    redirects.push({ operator: node.operator, descriptor, target: target.text });
    if (node.operator === "<") {
      const written = state.files.get(resolvePath(state.folder, target.text));
      input = written ?? opaque(`$(< ${target.text})`, target.from);
    }
  }
  return { redirects, input };
}

function itemsOf({ name, value, append }: Assignment, expander: Expander, state: State): Value[] {
  const earlier = append ? (state.choicesOf(name)[0] ?? [opaque(`$${name}`)]) : [];
  for (const { text } of earlier) state.spend(1, text.length);
  return value.type === "ArrayValue"
    ? [...earlier, ...value.elements.flatMap((word) => expander.fields(word))]
    : [joinValues([...earlier, expander.single(value)])];
}

/** Quotes in the middle of a plain name, as in `c'ur'l`. A backslash may be a Windows path's. */
function disguiseOfName(name: Word | undefined): Disguise | null {
  if (name?.text.includes("?") && /^(\/[\w?*]+){2,4}$/.test(name.text)) return "wildcard-name";
  if (!name || name.text === name.value || !/^[a-z\d]+$/.test(name.value)) return null;
  const separator = OFTEN_DENIED.has(name.value) ? /\w["'\\]+\w/ : /\w["']+\w/;
  return separator.test(name.text) ? "split-name" : null;
}
