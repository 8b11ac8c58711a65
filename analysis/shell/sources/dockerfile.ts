import type { Document } from "../../../core/document.js";
import type { ShellPiece } from "../model.js";
import { resolvePath } from "../paths.js";
import { quoteArgv } from "../print.js";
import { endOfContinuation } from "./continued-lines.js";

const INSTRUCTION = /^\s*(?:ONBUILD\s+)?([a-z]+)\s/i;
const HERE_DOCUMENT = /(?<!<)<<-?["']?([A-Za-z_]\w*)/;
const LONGEST_FOLDER = 500;

const isSkipped = (line: string) => /^\s*(#|$)/.test(line);

/** The instructions of a Dockerfile that run commands or bear on them, as shell text. */
export function dockerfilePieces({ lines }: Document): ShellPiece[] {
  const pieces: ShellPiece[] = [];
  let folder = "";
  for (let start = 0, end = 0; start < lines.length; start = end + 1, end = start) {
    const [opening, keyword = ""] = INSTRUCTION.exec(lines[start] ?? "") ?? [];
    if (opening === undefined) continue;
    end = endOfContinuation(lines, start, isSkipped);
    // Docker drops comments inside an instruction. They are kept as empty lines, for the count.
    const written = lines
      .slice(start, end + 1)
      .map((line) => (isSkipped(line) ? "\\" : line.trimEnd()));
    let rest = written.join("\n").slice(opening.length);

    const delimiter = HERE_DOCUMENT.exec(rest)?.[1];
    while (delimiter && end < lines.length - 1) {
      const line = lines[++end] ?? "";
      rest += `\n${line}`;
      if (line.trim() === delimiter) break;
    }

    const name = keyword.toUpperCase();
    if (name === "FROM") folder = "";
    if (name === "WORKDIR") folder = resolvePath(folder, rest.trim()).slice(0, LONGEST_FOLDER);
    const text = asShell(name, rest);
    const firstLine = start;
    if (text !== null)
      pieces.push({ text, folder, isLoose: true, lineOf: (line) => firstLine + line });
  }
  return pieces;
}

function asShell(keyword: string, rest: string): string | null {
  switch (keyword) {
    case "RUN":
    case "CMD":
    case "ENTRYPOINT":
    case "HEALTHCHECK":
      return commandOf(rest);
    case "ENV":
    case "ARG":
      return `export ${rest.replace(/^(\w+) +(?=[^=\s])(.*)$/, '$1="$2"')}`;
    case "ADD":
      return `ADD ${rest}`;
    default:
      return null;
  }
}

function commandOf(rest: string): string {
  const [options = ""] = /^(?:\s|\\\n|--\S+\s|CMD\s)*/.exec(rest) ?? [];
  const lineBreaks = options.replace(/[^\n]/g, "");
  const command = rest.slice(options.length);
  // A here-document with no command before it is the script itself.
  if (/^<<\S+\n/.test(command)) return lineBreaks + command.replace(/^.*/, "");
  return lineBreaks + (execForm(command) ?? command);
}

function execForm(command: string): string | null {
  if (!command.startsWith("[")) return null;
  try {
    const words = JSON.parse(command.replaceAll("\\\n", "")) as unknown[];
    return quoteArgv(words.map(String));
  } catch {
    return null;
  }
}
