import { posix } from "node:path";
import type { ShellCommand, Value } from "./model.js";
import { resolvePath } from "./paths.js";
import { isDecoder } from "./programs/constant-output.js";
import { unpackedFolders, writtenFiles } from "./programs/files.js";
import { isLocalHost, type Transfer, transferOf } from "./programs/network.js";
import { wordSet } from "./programs/options.js";
import {
  isPersonalSecret,
  isProjectSecret,
  isSecretName,
  printedCredential,
  printsEnvironment,
} from "./programs/secrets.js";

export type SecretKind = "personal-file" | "project-file" | "environment" | "variable";

/** Where some data came from, and the commands that it has passed through. */
export type Origin = { steps: ShellCommand[] } & (
  | { kind: "download"; name: string; transfer: Transfer }
  | { kind: "decoded" | SecretKind; name: string }
);

const MOST_ORIGINS_OF_A_KIND = 6;
const MOST_STEPS = 8;
const MOST_FOLDERS = 8;
const PROGRAM_FOLDERS = ["/usr/local/bin", "/usr/bin", "~/.local/bin", "~/bin"];

const PRINTERS = wordSet("echo printf");
/** Programs whose output holds the files that they are given. */
const READERS = wordSet(`cat tac head tail less more cut sort uniq grep egrep rg sed awk jq yq
  strings base64 base32 xxd od hexdump rev gzip gunzip zcat bzip2 bunzip2 xz unxz tar zip unzip openssl
  gpg dd cp mv install ln rsync`);
const HASHERS = wordSet("sha256sum sha512sum shasum sha1sum md5sum b2sum");
const SUMMARISERS = wordSet("wc test [ ssh-add ssh-keygen docker podman helm gh");

/** Follows downloads and secrets through pipes, variables and files, one command at a time. */
export class Flows {
  readonly #outputs = new Map<ShellCommand, Origin[]>();
  readonly #files = new Map<string, Origin[]>();
  /** Folders that a download was unpacked into, and folders that a secret was written into. */
  readonly #unpacked = new Map<string, Origin[]>();
  readonly #holders = new Map<string, Origin[]>();
  /** Downloads from before the last check of a checksum or signature. */
  readonly #verified = new WeakSet<Transfer>();
  #unverified: Transfer[] = [];
  readonly #exported = new Map<string, Value>();

  /** The value that the text puts in a command's environment, if it does. */
  variableOf(command: ShellCommand, name: string): string | undefined {
    const own = command.assignments.get(name);
    if (own) return own.text;
    return command.parent ? this.variableOf(command.parent, name) : this.#exported.get(name)?.text;
  }

  inValue({ from, variables }: Value): Origin[] {
    if (from.length + variables.length === 0) return [];
    const secrets = variables.filter(isSecretName).map((name): Origin => {
      const isAll = name.toLowerCase() === "tojson_secrets_";
      return { kind: isAll ? "environment" : "variable", name, steps: [] };
    });
    return few([...from.flatMap((command) => this.inOutput(command)), ...secrets]);
  }

  inOutput(command: ShellCommand): Origin[] {
    return this.#outputs.get(command) ?? [];
  }

  inInput(command: ShellCommand): Origin[] {
    const files = command.redirects.filter(({ operator }) => operator === "<");
    return [
      ...(command.input ? this.inValue(command.input) : []),
      ...files.flatMap(({ target }) => this.inFile(command, target)),
    ];
  }

  inFile({ folder }: ShellCommand, name: string): Origin[] {
    const path = resolvePath(folder, name);
    const origins = [...(this.#files.get(path) ?? []), ...(this.#holders.get(path) ?? [])];
    let above = path;
    for (let level = 0; level < MOST_FOLDERS && above.includes("/", 1); level++) {
      above = posix.dirname(above);
      const copied = this.#files.get(above) ?? [];
      origins.push(...copied.filter(({ kind }) => kind === "personal-file"));
      origins.push(...(this.#unpacked.get(above) ?? []));
    }
    if (isPersonalSecret(path)) origins.push({ kind: "personal-file", name: path, steps: [] });
    else if (isProjectSecret(path)) origins.push({ kind: "project-file", name: path, steps: [] });
    return origins;
  }

  /** What a program that is run by its bare name was installed from. */
  inProgram(name: string): Origin[] {
    return PROGRAM_FOLDERS.flatMap((folder) => this.#files.get(`${folder}/${name}`) ?? []);
  }

  isVerified(transfer: Transfer): boolean {
    return this.#verified.has(transfer);
  }

  advance(command: ShellCommand): void {
    if (command.program === "export")
      for (const [name, value] of command.assignments) this.#exported.set(name, value);
    if (command.program === "unset") for (const name of command.argv) this.#exported.delete(name);
    if (isVerification(command) || this.#hashesDownload(command)) {
      for (const transfer of this.#unverified) this.#verified.add(transfer);
      this.#unverified = [];
    }
    const origins = few(this.produce(command)).map((origin) => ({
      ...origin,
      steps: origin.steps.length < MOST_STEPS ? [...origin.steps, command] : origin.steps,
    }));
    this.#outputs.set(command, origins);
    if (origins.length === 0) return;
    const downloads = origins.filter(({ kind }) => kind === "download");
    const secrets = origins.filter(({ kind }) => kind === "environment" || kind.endsWith("file"));
    for (const folder of unpackedFolders(command)) this.#unpacked.set(folder, downloads);
    for (const path of writtenFiles(command)) {
      this.#files.set(path, few([...origins, ...(this.#files.get(path) ?? [])]));
      const folder = posix.dirname(path);
      if (secrets.length > 0 && folder !== ".") this.#holders.set(folder, secrets);
    }
  }

  /** A script that compares the hash itself. */
  #hashesDownload(command: ShellCommand): boolean {
    if (!HASHERS.has(command.program) || !command.isCaptured) return false;
    const files = command.argv.slice(1).flatMap((name) => this.inFile(command, name));
    return [...files, ...this.inInput(command)].some(({ kind }) => kind === "download");
  }

  /** What is in the output of the command that comes next. */
  produce(command: ShellCommand): Origin[] {
    const { program, words, argv } = command;
    const transfer = transferOf(command);
    if (transfer) {
      if (isLocalHost(transfer.host) || program === "ssh") return [];
      if (writtenFiles(command).length > 0) this.#unverified.push(transfer);
      return [{ kind: "download", name: transfer.address, transfer, steps: [] }];
    }
    if (printsEnvironment(command)) return [{ kind: "environment", name: program, steps: [] }];
    const credential = printedCredential(command);
    if (credential) return [{ kind: "variable", name: credential, steps: [] }];
    if (HASHERS.has(program) || SUMMARISERS.has(program)) return [];

    const rest = words.slice(1);
    if (PRINTERS.has(program)) return rest.flatMap((word) => this.inValue(word));
    const origins = this.inInput(command);
    if (READERS.has(program) || program === "find") {
      for (const word of readWords(command)) {
        origins.push(...this.inFile(command, word.text.replace(/^if=/, "")));
        if (word.isOpaque || program === "jq") origins.push(...this.inValue(word));
      }
    }
    if (isDecoder(command)) origins.push({ kind: "decoded", name: program, steps: [] });
    return /^e?grep$/.test(program) ? narrow(origins, argv) : origins;
  }
}

/** The last word of a copy is written, and a word after `--exclude` is left out. */
function readWords({ program, words }: ShellCommand): Value[] {
  const isCopy = ["cp", "mv", "install", "ln", "rsync"].includes(program);
  return words
    .slice(1, isCopy ? -1 : undefined)
    .filter(
      (word, at) =>
        !/^(--exclude|-x|-out)$/.test(words[at]?.text ?? "") && !word.text.startsWith("-"),
    );
}

/** One line of a `.env` file is one variable, and a test prints nothing. */
function narrow(origins: Origin[], argv: string[]): Origin[] {
  if (argv.some((word) => /^-[a-z]{0,4}[qcl][a-z]{0,4}$/i.test(word))) return [];
  const name = argv.map((word) => /^\^?([A-Z][A-Z\d_]+)=?$/.exec(word)?.[1]).find(Boolean);
  if (!name || argv.includes("-v")) return origins;
  return origins.flatMap((origin): Origin[] => {
    if (origin.kind !== "project-file") return [origin];
    return isSecretName(name) ? [{ ...origin, kind: "variable", name }] : [];
  });
}

function isVerification({ program, argv, fallback }: ShellCommand): boolean {
  if (fallback.some((command) => ["true", ":"].includes(command.program))) return false;
  if (HASHERS.has(program)) return argv.some((word) => /^(-c\w?|--check)$/.test(word));
  const isVerifier = ["gpg", "cosign", "gh", "slsa-verifier", "openssl"].includes(program);
  return (
    ["gpgv", "minisign"].includes(program) ||
    (isVerifier && argv.some((word) => /^-{0,2}verify/.test(word)))
  );
}

/** A few of each kind, so that work stays in proportion and no kind crowds out another. */
function few(origins: Origin[]): Origin[] {
  const names = new Map<Origin["kind"], Set<string>>();
  return origins.filter(({ kind, name }) => {
    const seen = names.get(kind) ?? new Set();
    if (seen.has(name) || seen.size >= MOST_ORIGINS_OF_A_KIND) return false;
    names.set(kind, seen.add(name));
    return true;
  });
}
