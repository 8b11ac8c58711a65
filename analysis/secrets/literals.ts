// Finds the literals that a text gives to names of credentials. It reads text, not a tree, since a
// secret counts in every language and format, and also inside a string or a comment.
import { namesCredential } from "./names.js";

export interface NamedLiteral {
  name: string;
  value: string;
  start: number;
  /** A fallback stands in where a setting is missing. "other" is a bare value or an argument. */
  form: "fallback" | "assignment" | "other";
}

const CLUE = /secret|token|key|pass|pwd|credential|auth|pepper/gi;
/** A name may have parts before its clue, as in `jwt.secret` and `Jwt:Key`. After it, a dot calls a method. */
const NAME_START = /(?<=((?:[\w.-]|(?<=[a-z]):(?=[A-Z])){0,100}))/y;
const NAME_REST = /(?:[\w-]|\.(?!\w{1,40}[(?])){1,100}/y;
const LONGEST_LEAD = 80;
/** Leads to a setting without being part of its name. */
const HOLDER = /^(?:.*\.)?(?:env|environ|this|self|config|settings|options|opts|cfg|Values)\./;

const GAP = String.raw`\s{0,40}`;
const SPACE = String.raw`[ \t]{0,40}`;
/** What closes `env["NAME"]` or `(env.NAME as string)`. */
const CLOSE = String.raw`(?:["'\x60]?[\])]{0,3}!?(?: as string\)?)?)`;
const TYPE = String.raw`(?:\??: ?[\w&'<>[\]?|. ]{1,30}?| string| \[\]byte|\[\]| \{ get;[\w; ]{0,20}\})`;
const ASSIGN = String.raw`(?:${TYPE}?${SPACE}(?::=|=>|\??=)|${SPACE}:)${GAP}`;
/** A name with its members, calls and subscripts. */
const OPERAND = String.raw`(?:[\w$@.!&]|\?\.|::|->|\([^()\n]{0,80}\)|\[[^[\]\n]{0,80}\]|\n\s{0,40}(?=\.)){0,100}`;
const OR = String.raw`${GAP}(?:\|\|=?|\?\?=?|\?:|\bor\b)${GAP}`;
const CONVERSION = String.raw`(?:\[\]byte|String::from|SecretStr|Buffer\.from|Field|Some)\(|[bru@]`;
const QUOTED = String.raw`(?:${CONVERSION})?(?<quote>["'\x60])(?<value>(?:(?!\k<quote>)[^\n\\]){1,2048})\k<quote>(?! ?[+%])`;
const BARE = String.raw`(?<value>[^\s"'\x60<>;,()[\]{}\\]{8,2048})(?![^\s"';,<)}])`;
const NEXT_ARGUMENT = String.raw`["']${GAP},${GAP}`;
const GETTER = String.raw`(?:env|get|fetch|config|setting|default|flag\.)[\w.<>!]{0,30}\(${GAP}["']`;
const DEFAULT_METHOD = String.raw`\.(?:unwrap_or(?:_else)?|orElse(?:Get)?|getOrElse|default)\(${GAP}(?:\|\w{0,20}\||\(\) ?[-=]>)?${GAP}(?:\{${GAP})?`;
const DEFAULT_OPTION = String.raw`default(?:_?value)?["']?${SPACE}[=:]${GAP}`;
const EXPANSION = String.raw`["']?(?<value>[^\s"'{}$?+=-][^\n"'{}]{0,2047})["']?\}`;

interface Spelling {
  form: NamedLiteral["form"];
  /** What follows the name. */
  after: RegExp;
  before?: RegExp;
}

function spelling(form: Spelling["form"], after: string, before?: string): Spelling {
  return {
    form,
    after: new RegExp(after, "diy"),
    before: before === undefined ? undefined : new RegExp(`${before}$`, "i"),
  };
}

/** The first that fits counts. */
const SPELLINGS = [
  // env.NAME || "value", and NAME = env.OTHER ?? "value"
  spelling("fallback", `${CLOSE}(?:${ASSIGN})?(?:${OPERAND}${OR}){1,3}${QUOTED}`),
  // getenv("NAME", "value"), and NAME = getenv("OTHER", "value")
  spelling("fallback", `${NEXT_ARGUMENT}${QUOTED}`, GETTER),
  spelling(
    "fallback",
    String.raw`${CLOSE}${ASSIGN}[\w.:[\](]{0,40}?${GETTER}[\w.:-]{1,80}${NEXT_ARGUMENT}${QUOTED}`,
  ),
  // var("NAME").unwrap_or("value"), and NAME: string().default("value")
  spelling("fallback", `${CLOSE}(?:${ASSIGN})?${OPERAND}${DEFAULT_METHOD}${QUOTED}`),
  // ENV.fetch("NAME") { "value" }
  spelling("fallback", String.raw`["']\) ?\{ ?${QUOTED}`, GETTER),
  // config("NAME", default="value"), NAME = Field(default="value"), and variable "NAME" { default = "value" }
  spelling(
    "fallback",
    String.raw`(?:["'](?:,${GAP}| )|${CLOSE}(?:${ASSIGN}[\w.]{0,40}| )[({]{1,2})[^(){}\x60]{0,160}?${DEFAULT_OPTION}${QUOTED}`,
  ),
  // {{ NAME | default("value") }}
  spelling("fallback", String.raw`${CLOSE} ?\| ?default[( ]${QUOTED}`),
  // NAME = found ? found : "value", and NAME = found if found else "value"
  spelling(
    "fallback",
    String.raw`${CLOSE}${ASSIGN}[^\n;,{}]{1,100}?(?:\s\? ${OPERAND}${GAP}:| else) ${QUOTED}`,
  ),
  // ${NAME:-value} and NAME=${OTHER:-value}. Spring leaves the dash out.
  spelling("fallback", `(?::[-=]?|=)${EXPANSION}`, String.raw`\$\{`),
  spelling("fallback", String.raw`${CLOSE}${ASSIGN}["']?\$\{[\w.]{1,80}(?::[-=]?|-)${EXPANSION}`),
  spelling("assignment", `${CLOSE}${ASSIGN}${QUOTED}`),
  // define("NAME", "value"), setName("value"), and #define NAME "value"
  spelling("other", String.raw`(?:${NEXT_ARGUMENT}|\(|[ \t]{1,40})${QUOTED}`),
  // <add key="NAME" value="value"/>, and a `value:` under `name: NAME`
  spelling("other", String.raw`["']?,?${GAP}["']?value["']?[=:] ?["']?${BARE}`),
  // <NAME>value</NAME>, and <key>NAME</key><string>value</string>
  spelling("other", `(?:["']?>|</key>${GAP}<string>)${BARE}`),
  spelling("other", `${SPACE}[=:]${SPACE}${BARE}`),
  spelling("other", ` ${BARE}`, String.raw`\b(?:ENV|setx?) `),
];

/** Filled in by a shell or a template. */
const TEMPLATE = /^[$%<]|[$#]\{|\{\{|\$\(|^\{\w*\}$/;

/** One value may come twice, as both names in `secret = env.JWT_KEY || "value"` lead to it. */
export function findNamedLiterals(text: string): NamedLiteral[] {
  const literals: NamedLiteral[] = [];
  let nameEnd = 0;
  for (const { index } of text.matchAll(CLUE)) {
    if (index < nameEnd) continue;
    NAME_REST.lastIndex = NAME_START.lastIndex = index;
    const nameStart = index - (NAME_START.exec(text)?.[1]?.length ?? 0);
    nameEnd = index + (NAME_REST.exec(text)?.[0].length ?? 0);
    const literal = literalAfter(text, nameStart, nameEnd);
    if (literal) literals.push(literal);
  }
  return literals;
}

function literalAfter(text: string, nameStart: number, nameEnd: number): NamedLiteral | null {
  const name = text.slice(nameStart, nameEnd).replace(HOLDER, "");
  if (!namesCredential(name)) return null;
  const lead = text.slice(Math.max(0, nameStart - LONGEST_LEAD), nameStart);
  for (const { form, after, before } of SPELLINGS) {
    after.lastIndex = nameEnd;
    const [start, end] = after.exec(text)?.indices?.groups?.value ?? [];
    if (start === undefined || before?.test(lead) === false) continue;
    const value = text.slice(start, end);
    return TEMPLATE.test(value) ? null : { name, value, start, form };
  }
  return null;
}
