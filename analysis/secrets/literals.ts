// Finds the literals that a text gives to names of credentials. It reads text, not a tree, since a
// secret counts in every language and format, and also inside a string or a comment.
import { namesCredential } from "./names.js";
import { ASSIGN, type Form, QUOTED, SPELLINGS } from "./spellings.js";

export interface NamedLiteral {
  name: string;
  value: string;
  start: number;
  form: Form;
}

type Span = [start: number, end: number];

const CLUE = /secret|token|key|pass|pwd|(?<=[_-])pw\b|credential|auth|pepper/gi;
/** A name may have parts before its clue, as in `jwt.secret` and `Jwt:Key`. After it, a dot calls a method. */
const NAME_START = /(?<=((?:[\w.-]|(?<=[a-z]):(?=[A-Z])){0,100}))/y;
const NAME_REST = /(?:[\w-]|\.(?!\w{1,40}[(?])){1,100}/y;
const LONGEST_LEAD = 80;
/** Leads to a setting without being part of its name. */
const HOLDER = /^(?:.*\.)?(?:env|environ|this|self|config|settings|options|opts|cfg|Values)\./;

const CONSTANT = new RegExp(String.raw`\b(?<name>\w{1,80})${ASSIGN}${QUOTED}`, "dg");
/** Filled in by a shell or a template. */
const TEMPLATE = /^[$%<]|[$#]\{|\{\{|\$\(|^\{\w*\}$/;

/** One value may come twice, as both names in `secret = env.JWT_KEY || "value"` lead to it. */
export function findNamedLiterals(text: string): NamedLiteral[] {
  const literals: NamedLiteral[] = [];
  let known: Map<string, Span> | undefined;
  const constants = () => (known ??= constantsIn(text));
  let nameEnd = 0;
  for (const { index } of text.matchAll(CLUE)) {
    if (index < nameEnd) continue;
    NAME_REST.lastIndex = NAME_START.lastIndex = index;
    const nameStart = index - (NAME_START.exec(text)?.[1]?.length ?? 0);
    nameEnd = index + (NAME_REST.exec(text)?.[0].length ?? 0);
    const literal = literalAfter(text, [nameStart, nameEnd], constants);
    if (literal) literals.push(literal);
  }
  return literals;
}

function literalAfter(
  text: string,
  [nameStart, nameEnd]: Span,
  constants: () => Map<string, Span>,
): NamedLiteral | null {
  const name = text.slice(nameStart, nameEnd).replace(HOLDER, "");
  if (!namesCredential(name)) return null;
  const lead = text.slice(Math.max(0, nameStart - LONGEST_LEAD), nameStart);
  for (const { form, after, before } of SPELLINGS) {
    after.lastIndex = nameEnd;
    const match = after.exec(text);
    if (!match || before?.test(lead) === false) continue;
    const constant = match.groups?.constant;
    const span = constant === undefined ? spanOfValue(match) : constants().get(constant);
    if (!span) continue;
    const value = text.slice(...span);
    return TEMPLATE.test(value) ? null : { name, value, start: span[0], form };
  }
  return null;
}

function constantsIn(text: string): Map<string, Span> {
  const constants = new Map<string, Span>();
  for (const match of text.matchAll(CONSTANT)) {
    const span = spanOfValue(match);
    if (span) constants.set(match.groups?.name ?? "", span);
  }
  return constants;
}

function spanOfValue(match: RegExpExecArray): Span | undefined {
  return match.indices?.groups?.value;
}
