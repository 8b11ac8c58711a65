import { posix } from "node:path";
import type { ShellCommand, Value } from "../model.js";
import { known, textsOf } from "../values.js";
import { type Arguments, readArguments, wordSet } from "./options.js";

/** What a command sends over the network, and where it keeps the answer. */
export interface Transfer {
  address: string;
  /** In lower case. It may hold an unknown variable. */
  host: string;
  savedAs: string[];
  /** Values that go out as data or in the address. */
  sent: Value[];
  /** Values that go out to say who is asking. */
  credentials: Value[];
  sentFiles: string[];
  sendsInput: boolean;
  skipsCertificateCheck: boolean;
}

const CURL_DATA = [
  ...wordSet("-d --data --data-binary --data-raw --data-ascii --data-urlencode --json"),
  ...wordSet("-F --form --form-string --url-query -A --user-agent -e --referer"),
];
const CURL_CREDENTIALS = [...wordSet("-H --header -u --user -b --cookie --oauth2-bearer")];
const CURL_VALUED = `${[...CURL_DATA, ...CURL_CREDENTIALS].join(" ")} -o --output --output-dir -T --upload-file --url -X --request -w --write-out -m --max-time --connect-timeout --retry --retry-delay --retry-max-time --proto --proto-redir -x --proxy -c --cookie-jar -D --dump-header -K --config -E --cert --key --cacert -C -r -z --resolve --unix-socket --max-redirs --limit-rate --netrc-file`;
const WGET_VALUED =
  "-O --output-document -P --directory-prefix -o -a -t --tries -T --timeout -U --user-agent --header --user --password --post-data --post-file --body-data --body-file --method -e -i -w";
const SSH_VALUED = "-i -p -P -o -l -F -J -L -R -D -e --rsh --exclude --include --exclude-from";
const AWS_VALUED = [
  "--profile --region --endpoint-url --output --exclude --include --acl --grants --storage-class",
  "--sse --sse-kms-key-id --metadata --metadata-directive --cache-control --expires --expected-size",
  "--content-type --content-encoding --content-disposition",
].join(" ");

/** Where a tool has `verbs`, only those copy. Its others list, delete or configure. */
const COPIERS = new Map<string, { valued: string; verbs?: Set<string> }>([
  ["scp", { valued: SSH_VALUED }],
  ["rsync", { valued: SSH_VALUED }],
  ["aws", { valued: AWS_VALUED, verbs: wordSet("cp mv sync") }],
  ["gsutil", { valued: "-h -o -u -a -x -z", verbs: wordSet("cp mv rsync") }],
  [
    "rclone",
    {
      valued: "--config --exclude --include --filter --transfers --bwlimit --log-file",
      verbs: wordSet("copy copyto move moveto sync bisync rcat"),
    },
  ],
]);
const REMOTE_PATH = /^[^/]+:/;

const WEB_CLIENTS = wordSet("http https xh aria2c iwr irm invoke-webrequest invoke-restmethod");
const SOCKETS = wordSet("nc ncat netcat telnet socat");
const LOOKUPS = wordSet("dig nslookup host ping traceroute whois");
const MAILERS = wordSet("mail mailx sendmail");
const SOCKET_FILE = /^\/dev\/(?:tcp|udp)\/([^/]+)/;

export function isSocketTool(program: string): boolean {
  return SOCKETS.has(program);
}

export function transferOf(command: ShellCommand): Transfer | null {
  const { program, argv } = command;
  const rest = command.words.slice(1);
  const socket = command.redirects.find(({ target }) => SOCKET_FILE.test(target));
  if (socket) {
    const isWritten = socket.operator !== "<";
    const host = SOCKET_FILE.exec(socket.target)?.[1] ?? "";
    const sent = isWritten ? rest : [];
    return transferFrom(host, { sent, sentFiles: textsOf(sent), sendsInput: isWritten });
  }
  if (argv[0] === "ADD") return dockerAdd(rest);
  if (program === "curl") return curl(readArguments(rest, CURL_VALUED));
  if (program === "wget") return wget(readArguments(rest, WGET_VALUED));
  if (WEB_CLIENTS.has(program)) {
    const savedAs = argv.filter((_, at) => /^(-o|--output|-outfile)$/i.test(argv[at - 1] ?? ""));
    const sentFiles = argv.flatMap((word) => /^\w*=?@(.+)/.exec(word)?.[1] ?? []);
    return transferFrom(addressAmong(rest), { savedAs, sent: rest, sentFiles, sendsInput: true });
  }
  if (SOCKETS.has(program) || LOOKUPS.has(program) || MAILERS.has(program)) {
    const { operands } = readArguments(rest, "-e -c -p -w -q -s -t -W");
    const target = operands.find(({ text }) => /\.|localhost/.test(text)) ?? operands[0];
    const address = (target?.text ?? "").replace(/^(tcp|udp|openssl|ssl)[\w-]*:/i, "");
    return transferFrom(address, { sent: operands, sendsInput: !LOOKUPS.has(program) });
  }
  if (program === "openssl" && argv[1] === "s_client") {
    return transferFrom(argv[argv.indexOf("-connect") + 1] ?? "", { sendsInput: true });
  }
  if (program === "ssh") {
    const { operands } = readArguments(rest, SSH_VALUED, { stopAtOperand: true });
    return transferFrom(`ssh://${operands[0]?.text ?? ""}`, { sendsInput: true });
  }
  return upload(program, rest);
}

/** Copies to another machine, a bucket or a paste. */
function upload(program: string, words: Value[]): Transfer | null {
  if (program === "gh") return gist(textsOf(readArguments(words, SSH_VALUED).operands));
  const paths = copiedPaths(program, words);
  const target = paths.pop() ?? "";
  if (!REMOTE_PATH.test(target)) return null;
  const address = target.includes("://") ? target : `ssh://${target}`;
  const sentFiles = paths.filter((path) => !REMOTE_PATH.test(path));
  return transferFrom(address, { sentFiles, sendsInput: paths.includes("-") });
}

/** The sources and then the target. Empty for a command that copies nothing. */
function copiedPaths(program: string, words: Value[]): string[] {
  const copier = COPIERS.get(program);
  if (!copier) return [];
  const { valued, verbs } = copier;
  const operands = textsOf(readArguments(words, valued).operands);
  if (!verbs) return operands;
  const at = operands.findIndex((operand) => verbs.has(operand));
  if (at === -1) return [];
  // `rclone rcat` names no source, as it always reads its input.
  return [...(operands[at] === "rcat" ? ["-"] : []), ...operands.slice(at + 1)];
}

function gist([group, verb, ...sentFiles]: string[]): Transfer | null {
  if (group !== "gist" || verb !== "create") return null;
  return transferFrom("https://gist.github.com", { sentFiles, sendsInput: true });
}

/** A Dockerfile's `ADD` downloads where it is given an address. */
function dockerAdd(words: Value[]): Transfer | null {
  const given = readArguments(words);
  const [address = "", target = ""] = textsOf(given.operands);
  if (!address.includes("://") || given.has("--checksum")) return null;
  return transferFrom(address, { savedAs: [target, `${target}/${remoteName(address)}`] });
}

function curl(given: Arguments): Transfer {
  const addresses = [...given.valuesOf("--url"), ...given.operands];
  const address = addressAmong(addresses);
  const data = given.valuesOf(...CURL_DATA);
  const credentials = given.valuesOf(...CURL_CREDENTIALS);
  const files = [
    ...[...data, ...credentials].flatMap(
      ({ text }) => /^[\w[\]-]*=?[@<]([^;]+)/.exec(text)?.[1] ?? [],
    ),
    ...textsOf(given.valuesOf("-T", "--upload-file")),
  ];
  const names = textsOf(given.valuesOf("-o", "--output"));
  if (given.has("-O", "--remote-name")) names.push(remoteName(address));
  return transferFrom(address, {
    savedAs: inFolder(given.valuesOf("--output-dir")[0], names),
    sent: [...addresses, ...data, ...given.valuesOf("-T", "--upload-file")],
    credentials,
    sentFiles: files,
    sendsInput: files.some((file) => ["-", ".", "/dev/stdin"].includes(file)),
    skipsCertificateCheck: given.has("-k", "--insecure"),
  });
}

function wget(given: Arguments): Transfer {
  const address = addressAmong(given.operands);
  const names = textsOf(given.valuesOf("-O", "--output-document"));
  const sentFiles = textsOf(given.valuesOf("--post-file", "--body-file"));
  const folder = given.valuesOf("-P", "--directory-prefix")[0];
  return transferFrom(address, {
    savedAs:
      names.length > 0 ? inFolder(undefined, names) : inFolder(folder, [remoteName(address)]),
    sent: [...given.operands, ...given.valuesOf("--post-data", "--body-data", "-U")],
    credentials: given.valuesOf("--header", "--user", "--password"),
    sentFiles,
    sendsInput: sentFiles.some((file) => ["-", "/dev/stdin"].includes(file)),
    skipsCertificateCheck: given.has("--no-check-certificate"),
  });
}

export function transferFrom(address: string, parts: Partial<Transfer> = {}): Transfer {
  return {
    address,
    host: hostOf(address),
    savedAs: [],
    sent: [],
    credentials: [],
    sentFiles: [],
    sendsInput: false,
    skipsCertificateCheck: false,
    ...parts,
  };
}

function addressAmong(words: Value[]): string {
  const addresses = words.filter(({ text }) => text.includes("://"));
  // One request to this machine must not hide another to somewhere else.
  const remote = addresses.find(({ text }) => !isLocalHost(hostOf(text)));
  const bare = words.find(({ text }) => /^[^-].*[.$]|^\$|^localhost/.test(text));
  return (remote ?? addresses[0] ?? bare ?? known("")).text;
}

export function hostOf(address: string): string {
  const [authority = ""] = address.replace(/^[a-z][a-z\d+]*:\/\//i, "").split(/[/?#\\]/, 1);
  const hostAndPort = authority.slice(authority.lastIndexOf("@") + 1);
  const host = hostAndPort.startsWith("[") ? hostAndPort : (hostAndPort.split(":", 1)[0] ?? "");
  return host.includes("$") ? host : host.toLowerCase();
}

export function isLocalHost(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\](:\d+)?|[\w.-]+\.localhost)$/.test(host);
}

function remoteName(address: string): string {
  return posix.basename(address.split(/[?#]/, 1)[0] ?? "");
}

function inFolder(folder: Value | undefined, names: string[]): string[] {
  return names
    .filter((name) => !["-", "/dev/stdout", "/dev/null"].includes(name))
    .map((name) => (folder ? `${folder.text}/${name}` : name));
}
