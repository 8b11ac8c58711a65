import type { Program } from "../../../syntax/program.js";
import { optionOf, qualifiedNameOf, valueOf } from "../../../syntax/resolve.js";
import type { Node, NodeOf } from "../../../syntax/tree.js";
import { stringOf } from "../../../syntax/walk.js";
import { type CallFacts, wordOf } from "../calls.js";
import type { Sink, Site } from "../weaknesses.js";
import { type SinkRow, sitesIn } from "./table.js";

const FILE: Sink = { weakness: "path", reportsFrom: "remote" };
const PROBE: Sink = { ...FILE, isMinor: true };
/** Building a path is harmless, unless a check on it is taken away. */
const JOIN: Sink = { weakness: "path", reportsFrom: null, isMinor: true };
const BOUNDARY: Sink = { weakness: "boundary", reportsFrom: "remote" };

const ROWS: SinkRow[] = [
  {
    language: "javascript",
    name: /^fs\.(rename|copy(File)?|cp|move|link|symlink)(Sync)?$/,
    positions: [0, 1],
    sink: FILE,
  },
  { language: "javascript", name: /^fs\.(exists|pathExists|access|l?stat)(Sync)?$/, sink: PROBE },
  {
    language: "javascript",
    name: /^fs\.((read|write|append|output)(File|J[sS][oO][nN])|create(Read|Write)Stream|open(dir)?|readdir|readlink|unlink|rm(dir)?|remove|mkdirp?s?|(ensure|empty)(Dir|File)|truncate|ch(mod|own))(Sync|Async)?$/,
    sink: FILE,
  },
  {
    language: "javascript",
    name: /^(rimraf(\.(sync|rimraf))?|mkdirp(\.sync)?|fstream\.(Writer|Reader)|Bun\.(file|write)|Deno\.(read|write)(Text)?File|require|import|simple-git(\.simpleGit)?)$/,
    fields: ["path"],
    sink: FILE,
  },
  {
    language: "javascript",
    method: /^(sendFile|sendfile|download)$/,
    owner: /^(res|response|reply|status)$/,
    sink: FILE,
  },
  { language: "javascript", method: /^mv$/, sink: FILE },
  {
    language: "python",
    name: /^(shutil\.(copy\w*|move)|os\.(rename|replace|link|symlink))$/,
    positions: [0, 1],
    sink: FILE,
  },
  { language: "python", name: /^(os\.stat|os\.path\.(exists|isfile|isdir|getsize))$/, sink: PROBE },
  {
    language: "python",
    name: /^((io\.|codecs\.|aiofiles\.|os\.|tarfile\.|gzip\.)?open|os\.(remove|unlink|rmdir|mkdir|makedirs|listdir|scandir|walk|chmod)|shutil\.rmtree|zipfile\.ZipFile|(flask|quart)\.send_file|.*\.FileResponse|git\.Repo(\.init)?|pandas\.read_\w+)$/,
    sink: FILE,
  },
  { language: "python", method: /^save$/, owner: /file|upload|^f$/i, sink: FILE },
  { language: "python", method: /^(add|remove)$/, owner: /^index$/, sink: FILE },
  { language: "go", name: /^os\.(Rename|Link|Symlink)$/, positions: [0, 1], sink: FILE },
  { language: "go", name: /^os\.(Stat|Lstat)$/, sink: PROBE },
  {
    language: "go",
    name: /^os\.(Open(File)?|Create|(Read|Write)File|ReadDir|Remove(All)?|Mkdir(All)?|Chmod|Truncate)$/,
    sink: FILE,
  },
  { language: "go", name: /^net\/http\.ServeFile$/, positions: [2], sink: FILE },
  {
    language: "go",
    method: /^(File|SendFile|SaveUploadedFile)$/,
    owner: /^(c|ctx)$/,
    positions: [-1],
    sink: FILE,
  },
];

const PATH_METHODS = /^((read|write)_(text|bytes)|unlink|rmdir|mkdir|touch|iterdir|r?glob|open)$/;
const JOINERS = /^(path\.(join|resolve)|os\.path\.join|path(\/filepath)?\.Join)$/;
const ROOT_KEYS = /^(writable_?roots?|allowed_?(dirs|directories|paths|roots)|sandbox_?root)$/i;

export function fileSinks(program: Program, facts: CallFacts): Site[] {
  const { call, name, method, receiver } = facts;
  if (JOINERS.test(name))
    return call.args.length > 1 && isReturned(program, call) ? [{ sink: JOIN, value: call }] : [];
  const root = rootOfContainment(program, facts);
  if (root) return [{ sink: BOUNDARY, value: root }];
  const isOnModule = receiver !== null && /^[\w.]+$/.test(qualifiedNameOf(program, receiver) ?? "");
  if (program.language.id === "python" && receiver && !isOnModule && PATH_METHODS.test(method))
    return [{ sink: FILE, value: receiver }];
  // Express itself refuses to leave a `root`.
  const isSafeForm =
    /^(sendFile|download)$/.test(method) && optionOf(program, call, "root") !== null;
  return sitesIn(ROWS, program.language, facts).map((site) => ({
    ...site,
    sink: { ...site.sink, isSafeForm },
  }));
}

export function rootSettingSinks(node: NodeOf<"pair" | "keyword">): Site[] {
  const key = node.kind === "pair" ? stringOf(node.key) : node.name;
  return ROOT_KEYS.test(key ?? "") ? [{ sink: BOUNDARY, value: node.value }] : [];
}

function isReturned(program: Program, node: Node): boolean {
  const parent = program.parentOf(node);
  return (
    parent?.kind === "return" ||
    (parent?.kind === "call" && program.parentOf(parent)?.kind === "return")
  );
}

/** The folder that a resolved path is tested to be in. */
function rootOfContainment(
  program: Program,
  { call, name, method, receiver }: CallFacts,
): Node | null {
  const [subject, root] = name === "strings.HasPrefix" ? call.args : [receiver, call.args[0]];
  if (!subject || !root) return null;
  if (method === "is_relative_to") return root;
  const isResolved = /^(resolve|realpath(Sync)?|abspath|Abs|Clean|[Jj]oin)$/.test(
    wordOf(valueOf(program, subject)),
  );
  return /^(starts[wW]ith|HasPrefix)$/.test(method) && isResolved ? root : null;
}
