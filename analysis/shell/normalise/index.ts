import { Document } from "../../../core/document.js";
import { refuseIfTooLargeToParse } from "../../../core/parse-limits.js";
import { UnreadableError } from "../../../core/errors.js";
import { refuseIfTooDeep } from "../../depth.js";
import { type ShellPiece, TooComplexError, type Value } from "../model.js";
import { known, opaque } from "../values.js";
import { Interpreter } from "./interpret.js";
import { startSafeguards } from "./safeguards.js";
import { State } from "./state.js";

const WORKFLOW_EXPRESSION = /\$\{\{((?:[^{}]|\{\d\}){1,1000})\}\}/g;

export function normalise(pieces: readonly ShellPiece[], path: string): State {
  const state = new State();
  try {
    for (const piece of pieces) runPiece(piece, path, state);
  } catch (error) {
    throw error instanceof TooComplexError ? new UnreadableError(path, error.message) : error;
  }
  return state;
}

function runPiece(piece: ShellPiece, path: string, state: State): void {
  const document = new Document(path, withoutWorkflowExpressions(piece.text));
  refuseIfTooLargeToParse(document);
  const { syntaxError } = state;
  state.folder = piece.folder ?? "";
  startSafeguards(piece.text, state);
  if (piece.environment) state.forgetVariables();
  for (const [name, text] of piece.environment ?? []) {
    state.spend(1, text.length);
    state.assign(name, [[environmentValue(name, text)]], false);
  }

  const interpreter = new Interpreter(state);
  refuseIfTooDeep(document, () => {
    interpreter.runText(document.text, {
      input: null,
      redirects: [],
      isTested: false,
      isConditional: false,
      isCaptured: false,
      parent: null,
      disguise: null,
      parameters: null,
      mayBeSkipped: false,
      lineAt: (offset) => piece.lineOf(document.lineAt(offset)),
    });
    interpreter.runUncalledFunctions();
  });
  state.functions.clear();
  if (piece.isLoose) state.syntaxError = syntaxError;
}

function environmentValue(name: string, text: string): Value {
  const sources = Array.from(text.matchAll(WORKFLOW_EXPRESSION), ([, inner]) => nameFor(inner));
  if (sources.length === 0) return known(text);
  return { ...opaque(`$${name}`), variables: [name, ...sources] };
}

/** `${{ secrets.TOKEN }}` is no shell syntax. It is read as the variable `secrets_TOKEN`. */
function withoutWorkflowExpressions(text: string): string {
  return text.replace(WORKFLOW_EXPRESSION, (_, expression: string) => {
    const lineBreaks = "\\\n".repeat(expression.split("\n").length - 1);
    return `\${${nameFor(expression)}}${lineBreaks}`;
  });
}

function nameFor(expression = ""): string {
  return expression.trim().replace(/\W+/g, "_");
}
