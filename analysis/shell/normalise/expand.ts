import {
  forEachChild,
  type ParameterExpansionPart,
  type ParsedScript,
  type SyntaxNode,
  type Word,
  type WordPart,
} from "unbash";
import type { Disguise, Value } from "../model.js";
import { hasEncodedLetters } from "../programs/constant-output.js";
import { joinValues, known, opaque } from "../values.js";
import { applyOperation } from "./parameters.js";
import type { Frame, State } from "./state.js";

const MOST_BRACE_WORDS = 256;

/** A stretch of a word, or null where one word ends and the next starts. */
type Piece = Value | null;

/** Expands the words of one command. Substitutions run once, however often it is asked. */
export class Expander {
  /** A disguise that counts wherever in the command it stands. */
  disguise: Disguise | null = null;
  #choice = 0;
  #choices = 1;
  readonly #outputs = new Map<ParsedScript, Value>();

  constructor(
    private readonly state: State,
    private readonly frame: Frame,
    private readonly substitute: (script: ParsedScript) => Value,
  ) {}

  /** Calls `expand` once for each value that the variables it reads may hold. */
  eachChoice<Result>(expand: () => Result): Result[] {
    const results: Result[] = [];
    this.#choices = 1;
    for (this.#choice = 0; this.#choice < this.#choices; this.#choice++) results.push(expand());
    this.#choice = 0;
    return results;
  }

  /** The words that one written word becomes. */
  fields(word: Word): Value[] {
    let spellings: Piece[][] = [[]];
    if (!word.parts) return [this.single(word)];
    for (const part of word.parts) {
      const options = braceOptions(part, spellings.length);
      if (options) {
        spellings = spellings.flatMap((start) => options.map((text) => [...start, known(text)]));
      } else {
        const pieces = this.pieces(part, false);
        for (const spelling of spellings) for (const piece of pieces) spelling.push(piece);
      }
      this.state.spend(spellings.length);
    }
    return spellings.flatMap(toFields);
  }

  /** A word that is not split, as in an assignment. */
  single(word: Pick<Word, "parts" | "value">): Value {
    this.state.spend(1, word.value.length);
    if (!word.parts) return known(word.value);
    const pieces = word.parts.flatMap((part) => this.pieces(part, true));
    return joinValues(pieces.map((piece) => piece ?? known(" ")));
  }

  /** Runs the substitutions in something whose value does not matter, such as a test. */
  visit(node: SyntaxNode): void {
    this.state.spend(1);
    if (node.type === "Word") this.state.checked.add(this.single(node).text);
    else if (node.type === "Script") this.output(node);
    else forEachChild(node, (child) => this.visit(child));
  }

  private pieces(part: WordPart, isQuoted: boolean): Piece[] {
    const expanded = (items: Value[]) => {
      for (const { text, from } of items) this.state.spend(1 + from.length, text.length);
      const pieces = items.flatMap((item, index) => (index === 0 ? [item] : [null, item]));
      return isQuoted ? pieces : pieces.flatMap(splitAtSpaces);
    };
    switch (part.type) {
      case "Literal":
      case "SingleQuoted":
      case "Glob":
        return [known(part.value)];
      case "AnsiCQuoted":
        return [
          { ...known(part.value), disguise: hasEncodedLetters(part.text) ? "encoding" : null },
        ];
      case "DoubleQuoted":
      case "LocaleString":
        return part.parts.flatMap((child) => this.pieces(child, true));
      case "SimpleExpansion":
        return expanded(this.variable(part.text.slice(1), isQuoted));
      case "ParameterExpansion":
        return expanded(this.parameter(part, isQuoted));
      case "CommandExpansion":
        return expanded([part.script ? this.output(part.script) : opaque(part.text)]);
      case "ProcessSubstitution": {
        const output = part.script ? this.output(part.script) : known("");
        const text = output.isOpaque ? output.text.replace(/^\$/, part.operator) : part.text;
        if (!output.isOpaque) this.state.files.set(text, output);
        return [opaque(text, output.from)];
      }
      default:
        this.visit(part);
        return [{ ...known(part.text), isKnown: false }];
    }
  }

  private output(script: ParsedScript): Value {
    const output = this.#outputs.get(script) ?? this.substitute(script);
    this.#outputs.set(script, output);
    return { ...output, text: output.text.trimEnd() };
  }

  private lookUp(name: string): Value[] | undefined {
    const parameters = this.frame.parameters ?? this.state.choicesOf("@")[0];
    if (parameters && (name === "@" || name === "*")) return parameters;
    if (parameters && /^[1-9]$/.test(name)) return parameters.slice(Number(name) - 1, Number(name));
    const choices = this.state.choicesOf(name);
    this.#choices = Math.max(this.#choices, choices.length);
    return choices[this.#choice] ?? choices[0];
  }

  private variable(name: string, isQuoted: boolean): Value[] {
    if (name === "IFS") {
      if (!isQuoted) this.disguise ??= "field-separator";
      return [known(" ")];
    }
    const items = this.lookUp(name);
    if (!items) return [{ ...opaque(`$${name}`), variables: [name] }];
    // A secret that the text fetches for itself is still known by its name.
    return items.map((item) =>
      item.isOpaque && item.variables.length === 0 ? { ...item, variables: [name] } : item,
    );
  }

  private parameter(part: ParameterExpansionPart, isQuoted: boolean): Value[] {
    const { parameter, prefix, index, operation } = part;
    let items = this.variable(parameter, isQuoted);
    if (index) {
      const at = this.single(index).text;
      if (/^\d+$/.test(at) && items.length > 1) items = items.slice(Number(at), Number(at) + 1);
    }
    const value = joinValues(items, " ");
    if (prefix === "#") return [opaque(part.text)];
    if (prefix === "!") {
      if (!value.isKnown || index || !/^\w+$/.test(value.text)) return [opaque(part.text)];
      return this.variable(value.text, isQuoted);
    }
    if (!operation) return items;

    if (operation.type === "Default") {
      const operand = this.single(operation.operand);
      if (operation.operator.endsWith("?")) {
        this.state.required.add(value.text);
        return value.isKnown ? items : [guarded(value, part)];
      }
      if (operation.operator.endsWith("+")) return value.text === "" ? [] : [operand];
      if (value.text !== "" && (!value.isOpaque || operand.text === "")) return items;
      if (operation.operator.endsWith("=")) {
        if (/\$(?![\w{])|`/.test(operand.isKnown ? operand.text : "")) {
          this.disguise ??= "assigning-expansion";
        }
        this.state.assign(parameter, [[operand]], false);
      }
      const { from, variables } = joinValues([value, operand]);
      return [{ ...operand, from, variables }];
    }
    if (operation.type === "Transform" && operation.operand.value === "P") {
      this.disguise = "prompt-expansion";
    }
    const expand = (word: Word) => this.single(word);
    const text = value.isKnown ? applyOperation(value.text, operation, expand) : null;
    if (text !== null) return [{ ...value, text }];
    if (!value.isKnown) this.visit(operation);
    return [{ ...value, text: part.text, isKnown: false, isOpaque: true }];
  }
}

/** `${name:?}` stops the script where it is empty, which matters to whoever reads a path. */
function guarded(value: Value, { parameter }: ParameterExpansionPart): Value {
  return value.text === "$HOME" || !value.isOpaque
    ? value
    : { ...value, text: `\${${parameter}:?}` };
}

function braceOptions(part: WordPart, spellings: number): string[] | null {
  if (part.type !== "BraceExpansion" || !/^\{[^{}$`]*\}$/.test(part.text)) return null;
  const options = part.text
    .slice(1, -1)
    .replace(/["'\\]/g, "")
    .split(",");
  return options.length > 1 && options.length * spellings <= MOST_BRACE_WORDS ? options : null;
}

function splitAtSpaces(piece: Piece): Piece[] {
  if (!piece || piece.isOpaque || (!piece.isKnown && piece.text.includes("$("))) return [piece];
  return piece.text.split(/\s+/).flatMap((text, index) => {
    const isKnown = piece.isKnown || !text.includes("$");
    const word = { ...piece, text, isKnown, variables: isKnown ? [] : piece.variables };
    return [...(index > 0 ? [null] : []), ...(text === "" ? [] : [word])];
  });
}

function toFields(pieces: Piece[]): Value[] {
  const fields: Value[][] = [[]];
  for (const piece of pieces) {
    if (piece) fields.at(-1)?.push(piece);
    else fields.push([]);
  }
  return fields.filter((field) => field.length > 0).map((field) => joinValues(field));
}
