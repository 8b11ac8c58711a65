import { findNamedLiterals, type NamedLiteral } from "./literals.js";
import { namesSecret } from "./names.js";
import { looksGenerated, looksLikePassword } from "./placeholders.js";

export interface SecretMatch {
  /** A provider as secretlint names it (`github`, `privatekey`), or else `address` or `named`. */
  kind: string;
  start: number;
  /** For an address, `user:password`. */
  value: string;
  /** The host of an address, or the name that a value is given under. */
  label?: string;
  /** The text before a named value. */
  lead?: string;
}

const NAME_END = String.raw`(?:token|secret|key|password|passwd|pwd|pass|pat|credentials?|auth|sig|signature)`;
/** Quotes may be escaped, as in a command inside JSON. */
const QUOTE = String.raw`\\{0,3}["'\x60]?`;
const VALUE = String.raw`(?<value>[\w+/~!#^-][\w+/=.~!@#%^*:$-]{7,2047})`;

/** Each starts at a fixed word and is bounded, so the cost follows the length of the text. */
const NAMED_PATTERNS = [
  String.raw`(?:authorization|cookie)${QUOTE}[ \t]{0,8}[:=][ \t]{0,8}${QUOTE}(?:[a-z]{3,12} )?${VALUE}`,
  String.raw`bearer ${VALUE}`,
  String.raw`${NAME_END}${QUOTE}\]?[ \t]{0,40}(?::=|=>|[:=])[ \t]{0,40}${QUOTE}${VALUE}`,
  // A flag's value, also as the next item of a list.
  String.raw`-${NAME_END}(?: |",\s{0,40})${QUOTE}${VALUE}`,
].map((source) => new RegExp(source, "gi"));

/** Programs that take a password under a flag that does not say so. */
const PASSWORD_FLAGS = [
  String.raw`(?:-u|--user) ${QUOTE}[\w.@-]{1,64}:`,
  String.raw`\b(?:mysql\w{0,8}|mariadb|mongo\w{0,8}|sshpass|sqlcmd|docker login)(?: [^\n|;&]{0,120}?)? -p ?${QUOTE}`,
  String.raw`\bredis-cli(?: [^\n|;&]{0,120}?)? -a ${QUOTE}`,
].map((source) => new RegExp(source + VALUE, "gi"));

const IN_ADDRESS =
  /:\/\/(?<user>[^\s:/@"'`]{0,256})(?::(?<password>[^\s/@"'`]{1,256}))?@(?<host>[\w.${}-]{1,253})/g;

const LONGEST_NAME = 60;
const LONGEST_LEAD = 200;

/** Credentials known by where they stand, not by their shape: in a header, a setting or an address. */
export function findCredentials(text: string): SecretMatch[] {
  const matchesOf = (patterns: RegExp[]) =>
    patterns.flatMap((pattern) => [...text.matchAll(pattern)]);
  return [
    ...matchesOf([IN_ADDRESS]).flatMap(inAddress),
    ...matchesOf(NAMED_PATTERNS).flatMap((match) => underName(text, match)),
    ...matchesOf(PASSWORD_FLAGS)
      .flatMap((match) => underName(text, match))
      .map((match) => ({ ...match, label: "password" })),
    ...findNamedLiterals(text)
      .filter(mayBeSecret)
      .map(({ name, value, start }) => ({
        kind: "named",
        start,
        value,
        label: name,
        lead: leadOf(text, start),
      })),
  ];
}

function inAddress({ index, groups = {} }: RegExpExecArray): SecretMatch[] {
  const { user = "", password, host } = groups;
  const start = index + "://".length;
  if (password === undefined)
    return isOpaque(user) ? [{ kind: "address", start, value: user, label: host }] : [];
  const isVariable = /^[$%{<[*]|\$\{|\{\{/.test(password);
  return isVariable && !isOpaque(user)
    ? []
    : [{ kind: "address", start, value: `${user}:${password}`, label: host }];
}

function underName(text: string, match: RegExpExecArray): SecretMatch[] {
  const value = match.groups?.value ?? "";
  const end = match.index + match[0].length;
  if (text[end] === "(" || !isOpaque(value)) return [];

  const lead = text.slice(Math.max(0, match.index - LONGEST_NAME), match.index);
  const label = `${/[\w-]*$/.exec(lead)?.[0] ?? ""}${/^[\w-]*/.exec(match[0])?.[0] ?? ""}`;
  // A bare `key` names a cache or a list item far more often than a credential.
  const isBareKey = label.toLowerCase() === "key" && !/[?&]$/.test(lead);
  const isOtherWord = /(?:com|by)pass$|compat$|monkey$|hotkey$/i.test(label);
  return isBareKey || isOtherWord
    ? []
    : [{ kind: "named", start: end - value.length, value, label, lead: leadOf(text, match.index) }];
}

function leadOf(text: string, start: number): string {
  return text.slice(Math.max(0, start - LONGEST_LEAD), start);
}

function mayBeSecret({ name, value, form }: NamedLiteral): boolean {
  if (!namesSecret(name) || /\s/.test(value) || !isOpaque(value)) return false;
  // An argument, as in `getToken("apiV2Client")`, is more often a name than a value.
  return form !== "other" || looksGenerated(value, 12) || looksLikePassword(value);
}

/** Tells a credential from the name of a variable, a path, a version or a word. */
function isOpaque(value: string): boolean {
  if (
    value.length < 8 ||
    /^(?:[$%]|~?\/[a-z.]+\/|\w+:\/\/|[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$)/.test(value)
  )
    return false;
  if (/^(?:process|os|env|secrets|steps|inputs|config|settings|this|self)\./.test(value))
    return false;
  if (/\d/.test(value)) return true;
  const caseChanges = value.match(/[a-z][A-Z]/g)?.length ?? 0;
  return caseChanges >= value.length / 6 || /^[a-z]{20,}$|^[A-Z]{20,}$|[!#^*]/.test(value);
}
