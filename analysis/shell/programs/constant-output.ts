import { gunzipSync } from "node:zlib";
import type { ShellCommand, Value } from "../model.js";
import { joinValues, known, textsOf } from "../values.js";
import { readArguments } from "./options.js";

const MOST_UNPACKED_BYTES = 256 * 1024;
const ESCAPE = /\\(?:x([\da-f]{1,2})|u([\da-f]{4})|(0?[0-7]{1,3})|([nt\\]))/gi;
const NAMED_ESCAPES: Record<string, string> = { n: "\n", t: "\t" };

type ReadFile = (path: string) => Value | undefined;

/** What a command prints, where that follows from its arguments and input alone. */
export function constantOutput(command: ShellCommand, readFile: ReadFile): Value | null {
  const { program, words, argv, input } = command;
  const rest = words.slice(1);
  if (program === "echo") return echo(rest);
  if (program === "printf") return argv[1] === "-v" ? null : printf(rest);
  if (program === "which" || (program === "command" && argv[1] === "-v"))
    return rest.at(-1) ?? null;
  if (program === "tee") return input;

  const file = rest.map(({ text }) => readFile(text)).find((value) => value !== undefined);
  if (program === "cat") return rest.every(({ text }) => text === "-") ? input : (file ?? null);
  const source = file ?? input;
  if (!source?.isKnown) return null;
  const text = transform(command, source.text);
  return text === null ? null : { ...source, text, disguise: "encoding" };
}

/** Whether it turns unreadable text into something else. */
export function isDecoder({ program, words, argv }: ShellCommand): boolean {
  if (program === "openssl") return argv.includes("-d");
  if (program === "xxd") return argv.some((word) => /^-p?r/.test(word));
  if (!["base64", "base32", "basenc"].includes(program)) return program === "uudecode";
  return readArguments(words.slice(1)).has("-d", "-D", "--decode");
}

function transform(command: ShellCommand, text: string): string | null {
  const { program, argv } = command;
  if (isDecoder(command)) {
    if (program === "xxd") return Buffer.from(text.replace(/\s/g, ""), "hex").toString("latin1");
    const isBase64 = argv.some((word) => /^(-{0,2}base64|-a)$/.test(word)) || program === "base64";
    return isBase64 ? Buffer.from(text, "base64").toString("latin1") : null;
  }
  if (program === "rev") {
    return text.replace(/.+/g, (line) => Array.from(line).reverse().join(""));
  }
  if (program === "tr") return translate(text, argv.slice(1));
  if (["gunzip", "zcat", "gzip"].includes(program)) return unpack(text);
  return null;
}

function unpack(bytes: string): string | null {
  try {
    const options = { maxOutputLength: MOST_UNPACKED_BYTES };
    return gunzipSync(Buffer.from(bytes, "latin1"), options).toString("latin1");
  } catch {
    return null;
  }
}

function translate(text: string, [first = "", second = "", ...more]: string[]): string | null {
  const isDeleting = first === "-d";
  const sets = first + second;
  if (more.length > 0 || sets.includes("[:") || sets.length > 200) return null;
  if (!isDeleting && (first.startsWith("-") || second === "")) return null;
  const from = spellOutRanges(isDeleting ? second : first);
  const to = isDeleting ? "" : spellOutRanges(second);
  return Array.from(text, (letter) => {
    const at = from.indexOf(letter);
    return at < 0 ? letter : to.charAt(Math.min(at, to.length - 1));
  }).join("");
}

function spellOutRanges(set: string): string {
  return unescape(known(set)).text.replace(/([ -~])-([ -~])/g, (_, low: string, high: string) => {
    const start = low.charCodeAt(0);
    const length = Math.max(0, high.charCodeAt(0) - start + 1);
    return Array.from({ length }, (_unused, step) => String.fromCharCode(start + step)).join("");
  });
}

function echo(words: Value[]): Value {
  const start = words.findIndex(({ text }) => !/^-[neE]+$/.test(text));
  const flags = textsOf(start < 0 ? words : words.slice(0, start)).join("");
  const line = joinValues(start < 0 ? [] : words.slice(start), " ");
  // The echo of dash reads escapes without being asked.
  return joinValues([unescape(line), known(flags.includes("n") ? "" : "\n")]);
}

export function printf(words: Value[]): Value | null {
  const [format, ...values] = words[0]?.text === "--" ? words.slice(1) : words;
  if (!format) return null;
  const template = unescape(format);
  const pieces = template.text.split(/(%[-\d.]{0,8}[a-z%])/);
  if (pieces.length * values.length > 10_000) return null;
  const printed: Value[] = [];
  let used = 0;
  const fill = (piece: string, index: number): Value => {
    if (index % 2 === 0) return { ...template, text: piece };
    if (piece === "%%") return known("%");
    const value = values[used++] ?? known("");
    return piece === "%b" ? unescape(value) : value;
  };
  do printed.push(...pieces.map(fill));
  while (used > 0 && used < values.length);
  return joinValues(printed);
}

function unescape(value: Value): Value {
  const text = value.text.replace(
    ESCAPE,
    (_, hex?: string, wide?: string, octal?: string, named?: string) => {
      if (named) return NAMED_ESCAPES[named] ?? named;
      return String.fromCharCode(octal ? parseInt(octal, 8) : parseInt(hex ?? wide ?? "", 16));
    },
  );
  return { ...value, text, disguise: hasEncodedLetters(value.text) ? "encoding" : value.disguise };
}

/** Colours and tabs need escapes. Letters do not. */
export function hasEncodedLetters(text: string): boolean {
  return /\\(?:(?:x|u00)[67][\da-f]|0?1[4-7][0-7])/i.test(text);
}
