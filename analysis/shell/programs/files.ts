import { posix } from "node:path";
import type { ShellCommand } from "../model.js";
import { resolvePath } from "../paths.js";
import { textsOf } from "../values.js";
import { transferOf } from "./network.js";
import { readArguments, wordSet } from "./options.js";

const WRITING = wordSet("> >> >| &> &>> >&");
const COPIERS = wordSet("cp mv install ln rsync");
const STREAMS = /^(\d|-|\/dev\/(null|stdout|stderr|tty|fd\/\d))$/;

/** The files that take what a command prints. */
export function outputFiles(command: ShellCommand): { path: string; isAppended: boolean }[] {
  const files = command.redirects
    .filter(({ operator, descriptor }) => WRITING.has(operator) && (descriptor ?? 1) === 1)
    .map(({ operator, target }) => ({ path: target, isAppended: operator.endsWith(">>") }));
  if (command.program === "tee") {
    const given = readArguments(command.words.slice(1));
    const isAppended = given.has("-a", "--append");
    for (const { text } of given.operands) files.push({ path: text, isAppended });
  }
  return files
    .filter(({ path }) => !STREAMS.test(path))
    .map((file) => ({ ...file, path: resolvePath(command.folder, file.path) }));
}

/** Every file that a command is seen to write. A copy may land at its target, or inside it. */
export function writtenFiles(command: ShellCommand): string[] {
  const named = namedTargets(command).map((path) => resolvePath(command.folder, path));
  return [...outputFiles(command).map(({ path }) => path), ...named];
}

function namedTargets(command: ShellCommand): string[] {
  const { program, words, argv } = command;
  const transfer = transferOf(command);
  if (transfer) return transfer.savedAs;
  const operands = (valued = "") => textsOf(readArguments(words.slice(1), valued).operands);

  if (COPIERS.has(program)) {
    const sources = operands("-m -o -g");
    const target = sources.pop();
    if (target === undefined) return [];
    return [target, ...sources.map((source) => `${target}/${posix.basename(source)}`)];
  }
  switch (program) {
    case "dd":
      return argv.filter((word) => word.startsWith("of=")).map((word) => word.slice(3));
    case "sed":
      return argv.some((word) => /^(-[a-z]*i|--in-place)/i.test(word)) ? operands().slice(1) : [];
    case "zip":
      return operands("-P").slice(0, 1);
    case "tar":
      return /^(-?[abd-z]*c[a-z]*|--create)$/.test(argv[1] ?? "") ? archiveOf(argv) : [];
    case "gzip":
      return operands().map((path) => (argv.includes("-d") ? unpackedName(path) : `${path}.gz`));
    case "gunzip":
    case "unxz":
    case "bunzip2":
      return operands().map(unpackedName);
    case "openssl":
    case "gpg":
    case "base64":
      return argv.filter((_, index) => /^(-o|-out|--output)$/.test(argv[index - 1] ?? ""));
    default:
      return [];
  }
}

function archiveOf(argv: string[]): string[] {
  const at = argv.findIndex((word, index) =>
    /^(-[a-z]*f|--file)$/.test(index === 1 ? word.replace(/^-?/, "-") : word),
  );
  return at < 0 ? [] : argv.slice(at + 1, at + 2).filter((path) => path !== "-");
}

function unpackedName(path: string): string {
  return path.replace(/\.(gz|xz|bz2)$/, "");
}

/** Where an archive's files land: the folder that is named, or one named after the archive. */
export function unpackedFolders({ program, argv, folder }: ShellCommand): string[] {
  const isTar =
    program === "tar" && argv.some((word) => /^(-?[a-z]{0,4}x[a-z]{0,4}|--extract)$/.test(word));
  if (!isTar && program !== "unzip") return [];
  const named = argv.filter((_, index) => /^(-C|-d|--directory)$/.test(argv[index - 1] ?? ""));
  const guessed = argv.flatMap(
    (word) => /^(.+)\.(zip|tgz|tar\.\w+)$/.exec(posix.basename(word))?.[1] ?? [],
  );
  return (named.length > 0 ? named : guessed).map((path) => resolvePath(folder, path));
}
