import type { ParameterOperation, Word } from "unbash";
import type { Value } from "../model.js";

/** Applies `${name:1:2}`, `${name/a/b}` and the like to known text. Null if it cannot be known. */
export function applyOperation(
  text: string,
  operation: ParameterOperation,
  expand: (word: Word) => Value,
): string | null {
  const plain = (word: Word) => {
    const value = expand(word);
    return value.isKnown && !/[*?[]/.test(value.text) ? value.text : null;
  };

  switch (operation.type) {
    case "Slice": {
      const start = Number(plain(operation.offset) ?? NaN);
      const length = operation.length ? Number(plain(operation.length) ?? NaN) : Infinity;
      return Number.isNaN(start + length) ? null : text.slice(start).slice(0, length);
    }
    case "Replace": {
      const pattern = plain(operation.pattern);
      const replacement = plain(operation.replacement);
      if (!pattern || replacement === null || text.length * replacement.length > 1e6) return null;
      if (operation.operator === "//") return text.replaceAll(pattern, () => replacement);
      return operation.operator === "/" ? text.replace(pattern, () => replacement) : null;
    }
    case "Remove": {
      const affix = plain(operation.operand);
      if (!affix) return null;
      if (operation.operator.startsWith("#")) {
        return text.startsWith(affix) ? text.slice(affix.length) : text;
      }
      return text.endsWith(affix) ? text.slice(0, -affix.length) : text;
    }
    case "CaseModification": {
      const length = operation.operator.length === 1 ? 1 : text.length;
      const head = text.slice(0, length);
      const isUpper = operation.operator.startsWith("^");
      return (isUpper ? head.toUpperCase() : head.toLowerCase()) + text.slice(length);
    }
    default:
      return null;
  }
}
