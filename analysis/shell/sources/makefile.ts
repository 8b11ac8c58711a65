import type { Document } from "../../../core/document.js";
import { UnreadableError } from "../../../core/errors.js";
import { LIMITS } from "../../../core/limits.js";
import type { ShellPiece } from "../model.js";
import { endOfContinuation } from "./continued-lines.js";

const DEFINITION = /^ *(?:(?:export|override) +)?([\w.-]+)\s*([:?+!]{0,2})=(.*)$/s;
const MOST_DEPTH = 20;

interface Statement {
  text: string;
  line: number;
}

/** Recipes and `$(shell …)` calls, with the Makefile's own variables filled in. */
export function makefilePieces(document: Document): ShellPiece[] {
  const { lines } = document;
  const variables = new Map<string, string>();
  const commands: Statement[] = [];
  for (let start = 0, end: number; start < lines.length; start = end + 1) {
    end = endOfContinuation(lines, start);
    const text = lines.slice(start, end + 1).join("\n");
    const line = start + 1;
    const [, name, operator, value = ""] = DEFINITION.exec(text) ?? [];
    if (text.startsWith("\t")) {
      commands.push({ text, line });
    } else if (name !== undefined) {
      const plain = (value.split(/(?<!\S)#/, 1)[0] ?? "").replaceAll("\\\n", " ").trim();
      const own = operator === "!" ? `$(shell ${plain})` : plain;
      if (own.includes("shell "))
        commands.push({ text: `${name.replace(/\W/g, "_")}="${own}"`, line });
      const isOutput = /^\$[({]shell /.test(own);
      if (isOutput) variables.delete(name);
      else variables.set(name, operator === "+" ? `${variables.get(name) ?? ""} ${own}` : own);
    } else if (/^\$[({]shell /.test(text)) {
      commands.push({ text: `: ${text}`, line });
    } else if (/^[^#:;]+:[^#;]*;/.test(text)) {
      commands.push({ text: text.slice(text.indexOf(";") + 1), line });
    }
  }

  const expander = new MakeExpander(variables, document.path);
  return commands.map(({ text, line }) => ({
    text: expander.expand(text, []).replace(/^[\s@+-]*/, ""),
    lineOf: (offset) => line + offset - 1,
    isLoose: true,
  }));
}

class MakeExpander {
  #characters = 0;

  constructor(
    private readonly variables: Map<string, string>,
    private readonly path: string,
  ) {}

  /** `within` names the references that are being expanded, so that none is entered twice. */
  expand(text: string, within: string[]): string {
    this.#characters += text.length + 1;
    if (this.#characters > LIMITS.parsedCharacters || within.length > MOST_DEPTH) {
      throw new UnreadableError(this.path, "Its variables take too many steps to expand.");
    }
    let expanded = "";
    let at = 0;
    for (let next = text.indexOf("$"); next >= 0; next = text.indexOf("$", at)) {
      const opening = text.charAt(next + 1);
      const isBracketed = opening === "(" || opening === "{";
      const end = isBracketed ? closingOf(text, next + 1) : next + 1;
      const reference = isBracketed ? text.slice(next + 2, end) : opening;
      expanded += text.slice(at, next) + this.valueOf(reference, within);
      at = end + 1;
    }
    return expanded + text.slice(at);
  }

  private valueOf(reference: string, within: string[]): string {
    if (reference === "$") return "$";
    if (reference.startsWith("shell ")) {
      return `$(${this.expand(reference.slice("shell ".length), [...within, "shell"])})`;
    }
    const value = within.includes(reference) ? undefined : this.variables.get(reference);
    if (value) return this.expand(value, [...within, reference]);
    return `\${${/^\w+/.exec(reference)?.[0] ?? "target"}}`;
  }
}

function closingOf(text: string, start: number): number {
  const opening = text.charAt(start);
  const closing = opening === "(" ? ")" : "}";
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    if (text[at] === opening) depth++;
    else if (text[at] === closing && --depth === 0) return at;
  }
  return text.length;
}
