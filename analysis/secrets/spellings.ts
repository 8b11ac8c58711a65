// The ways in which languages and formats give a value to a name. Each is bounded, so the cost
// follows the length of the text.

/** A fallback stands in where a setting is missing. "other" is a bare value or an argument. */
export type Form = "fallback" | "assignment" | "other";

const GAP = String.raw`\s{0,40}`;
const SPACE = String.raw`[ \t]{0,40}`;
/** What closes `env["NAME"]` or `(env.NAME as string)`. */
const CLOSE = String.raw`(?:["'\x60]?[\])]{0,3}!?(?: as string\)?)?)`;
const TYPE = String.raw`(?:\??: ?[\w&'<>[\]?|. ]{1,30}?| string| \[\]byte|\[\]| \{ get;[\w; ]{0,20}\})`;
export const ASSIGN = String.raw`(?:${TYPE}?${SPACE}(?::=|=>|\??=)|${SPACE}:)${GAP}`;
/** A name with its members, calls and subscripts. */
const OPERAND = String.raw`(?:[\w$@.!&]|\?\.|::|->|\([^()\n]{0,80}\)|\[[^[\]\n]{0,80}\]|\n\s{0,40}(?=\.)){0,100}`;
const OR = String.raw`${GAP}(?:\|\|=?|\?\?=?|\?:|\bor\b)${GAP}`;
const CONVERSION = String.raw`(?:\[\]byte|String::from|SecretStr|Buffer\.from|Field|Some)\(|[bru@]`;
export const QUOTED = String.raw`(?:${CONVERSION})?(?<quote>["'\x60])(?<value>(?:(?!\k<quote>)[^\n\\]){1,2048})\k<quote>(?! ?[+%])`;
const CONSTANT = String.raw`(?<constant>[A-Za-z_]\w{0,79})(?![\w.([])`;
const BARE = String.raw`(?<value>[^\s"'\x60<>;,()[\]{}\\]{8,2048})(?![^\s"';,<)}])`;
const NEXT_ARGUMENT = String.raw`["']${GAP},${GAP}`;
const GETTER = String.raw`(?:env|get|fetch|config|setting|default|flag\.)[\w.<>!]{0,30}\(${GAP}["']`;
const DEFAULT_METHOD = String.raw`\.(?:unwrap_or(?:_else)?|orElse(?:Get)?|getOrElse|default)\(${GAP}(?:\|\w{0,20}\||\(\) ?[-=]>)?${GAP}(?:\{${GAP})?`;
const DEFAULT_OPTION = String.raw`default(?:_?value)?["']?${SPACE}[=:]${GAP}`;
const EXPANSION = String.raw`["']?(?<value>[^\s"'{}$?+=-][^\n"'{}]{0,2047})["']?\}`;

interface Spelling {
  form: Form;
  /** What follows the name. */
  after: RegExp;
  before?: RegExp;
}

function spelling(form: Form, after: string, before?: string): Spelling {
  return {
    form,
    after: new RegExp(after, "diy"),
    before: before === undefined ? undefined : new RegExp(`${before}$`, "i"),
  };
}

/** The first that fits counts. */
export const SPELLINGS = [
  // env.NAME || "value", and NAME = env.OTHER ?? "value"
  spelling("fallback", `${CLOSE}(?:${ASSIGN})?(?:${OPERAND}${OR}){1,3}${QUOTED}`),
  // getenv("NAME", "value"), and NAME = getenv("OTHER", "value")
  spelling("fallback", `${NEXT_ARGUMENT}${QUOTED}`, GETTER),
  spelling(
    "fallback",
    String.raw`${CLOSE}${ASSIGN}[\w.:[\](]{0,40}?${GETTER}[\w.:-]{1,80}${NEXT_ARGUMENT}${QUOTED}`,
  ),
  // env.NAME || CONSTANT, and getenv("NAME", CONSTANT)
  spelling("fallback", `${CLOSE}${OPERAND}${OR}${CONSTANT}`),
  spelling("fallback", `${NEXT_ARGUMENT}${CONSTANT}`, GETTER),
  // Or(getenv("NAME"), "value")
  spelling(
    "fallback",
    String.raw`["']\),${GAP}${QUOTED}`,
    String.raw`(?:or|else|coalesce|empty|blank)\([\w.]{0,40}${GETTER}`,
  ),
  // found = getenv("NAME"), then: if found == "" { found = "value" }
  spelling(
    "fallback",
    String.raw`(?<=\b(?<found>\w{1,40}) ?:?= ?[^\n=]{1,120})[^\n]{0,20}\n${GAP}(?:if|unless)\b[^\n]{0,40}?\b\k<found>\b(?:[^\n}]{0,160}\n){0,2}?[^\n}]{0,60}?\b\k<found> ?= ?${QUOTED}`,
  ),
  // if found := getenv("NAME"); found != "" { return found }, then: return "value"
  spelling(
    "fallback",
    String.raw`"\)(?:; |${GAP}if )\w{1,40} != "" \{${GAP}return [^\n]{1,60}${GAP}\}${GAP}return ${QUOTED}`,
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
  spelling("fallback", `["'] in [\\w.]{1,40} else ${QUOTED}`),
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
  spelling("other", `${SPACE}(?:[?:]?=|:)${SPACE}${BARE}`),
  spelling("other", ` ${BARE}`, String.raw`\b(?:ENV|setx?) `),
];
