import type { Invocation } from "../programs/invocation.js";
import { wordSet } from "../programs/options.js";

/** With one of these, a tool only says what it would do. */
const ONLY_SHOWS = wordSet(
  "-help -dry-run -dryrun -check -syntax-check -preview-only -what-if -pretend",
);

/**
 * Whether a tool is run in one of these forms. A form gives the tool, its first operands in order,
 * and options that may stand anywhere. `|` parts alternatives, `*` is any one operand, and after
 * `…` the operands may stand anywhere too.
 *
 *     "terraform|tofu apply -auto-approve"
 */
export function hasForm(invocation: Invocation, forms: readonly string[]): boolean {
  if (invocation.options.some((option) => ONLY_SHOWS.has(option))) return false;
  return forms.some((form) => matches(invocation, form));
}

function matches({ tool, operands, options }: Invocation, form: string): boolean {
  const [tools = [], ...parts] = form.split(" ").map((part) => part.split("|"));
  let isInOrder = true;
  const holds = (choices: string[], index: number) => {
    const [first = ""] = choices;
    if (first === "…") isInOrder = false;
    if (first === "…" || first === "*") return index < operands.length;
    if (first.startsWith("-")) return options.some((option) => choices.includes(option));
    const candidates = isInOrder ? operands.slice(index, index + 1) : operands;
    return candidates.some((operand) => choices.includes(operand));
  };
  return tools.includes(tool) && parts.every(holds);
}
