// A class is in the file that has its name, in the folder of its package, under any source root.
// The build is not run, so a class that it generates or takes from a library has no file.
import { posix } from "node:path";
import { library, unknown } from "../../project/answers.js";
import type { ProjectFiles } from "../../project/files.js";
import type { Exports, Modules, PublicApi, Resolution } from "../../project/modules.js";
import { wildcardImportsOf } from "../../syntax/namespaces.js";
import type { Program } from "../../syntax/program.js";

const STANDARD_LIBRARY = /^(java|javax|jdk|sun)\./;
const TYPE_NAME = /^\p{Lu}/u;
const SOURCE_ROOT = /^(?:.*?\/)?src\/(?:[\w-]+\/java\d*\/)?/;
/** What annotation processors and build plugins usually call the classes that they write. */
const GENERATED_NAME =
  /^(?:(?:Q|Immutable|Modifiable|Dagger|Auto)[A-Z].*|R|BuildConfig|Messages|.*_.*|.*(?:Impl|Builder|Factory|Grpc|Protos?|OuterClass|Lexer|Parser|Visitor|Listener|Binding|Kt))$/;
const JVM_ENDINGS = [".java", ".kt", ".groovy", ".scala"];
const BUILD_FILES = ["pom.xml", "build.gradle", "build.gradle.kts"];
/** What builds a program to run, and no library. */
const APPLICATION =
  /(spring-boot|quarkus)-maven-plugin|<packaging>war<|\bid\W{1,3}(org\.springframework\.boot|io\.quarkus|application|war)["']|^[ \t]*application\s*[{\r\n]/m;

export const modules: Modules = {
  resolve,
  submoduleOf: () => null,
  siblingsOf,
  dataEndings: [],
  mentionsOf: (path) => Promise.resolve({ texts: [posix.basename(path, ".java")], nearby: null }),
  loadsFilesByImport: false,
  hasOpenGlobals: true,
  publicApiOf,
  exportsOf,
  unspeltExports: null,
  mockedBy: () => [],
};

const folderOf = (namespace: string) => namespace.replaceAll(".", "/");

async function resolve(specifier: string, importer: string, files: ProjectFiles) {
  const ending = `${folderOf(specifier)}.java`;
  const [path] = files.endingIn([ending], importer);
  if (path !== undefined) return { kind: "files", paths: [path] } satisfies Resolution;
  const isType = TYPE_NAME.test(posix.basename(ending));
  const folders = STANDARD_LIBRARY.test(specifier)
    ? []
    : await foldersOfPackage(isType ? posix.dirname(ending) : folderOf(specifier), files);
  if (folders.length === 0) return library(specifier);
  if (isType) return absentClass(specifier, folders, files);
  // The classes of a whole package are found by their names, as siblings.
  return { kind: "files", paths: [] } satisfies Resolution;
}

function foldersOfPackage(ending: string, files: ProjectFiles): Promise<string[]> {
  return files.once(`java package ${ending}`, async () => {
    const all = await files.once("java folders", () => {
      const sources = files.paths.filter((path) => path.endsWith(".java"));
      return Promise.resolve([...new Set(sources.map((path) => posix.dirname(path)))]);
    });
    return all.filter((folder) => `/${folder}`.endsWith(`/${ending}`));
  });
}

/** A class of one of the repository's packages is missing only if nothing else may supply it. */
async function absentClass(specifier: string, folders: string[], files: ProjectFiles) {
  const name = specifier.slice(specifier.lastIndexOf(".") + 1);
  const candidates = folders.map((folder) => `${folder}/${name}.java`);
  const { reader } = files;
  const old = await Promise.all(candidates.map((path) => reader.read("base", path)));
  const elsewhere = unknown<string>("A build, a library or another language may supply it.");
  const holders = await reader.search(files.side, name);
  if (!holders || holders.some((path) => !/\.(java|md)$/.test(path))) return elsewhere;
  if (old.some(Boolean)) return files.first(candidates);
  const isUsedAlready = (await reader.search("base", specifier))?.length !== 0;
  return isUsedAlready || GENERATED_NAME.test(name) ? elsewhere : files.first(candidates);
}

/** With no name, the whole package. That of a test is also in the main source set. */
function siblingsOf(path: string, name: string, files: ProjectFiles, program?: Program): string[] {
  const folder = posix.dirname(path);
  if (name === "") {
    const main = folder.replace(/(?<=(?:^|\/)src\/)\w*[tT]est(?=\/)/, "main");
    return [...new Set([folder, main])]
      .flatMap((each) => files.inFolder(each))
      .filter((other) => other !== path && other.endsWith(".java"));
  }
  if (!TYPE_NAME.test(name)) return [];
  const own = program?.root.namespace ?? `${folder}/`.replace(SOURCE_ROOT, "");
  const packages = [folder, ...[own, ...(program ? wildcardImportsOf(program) : [])].map(folderOf)];
  return packages
    .map((each) =>
      files.endingIn(
        JVM_ENDINGS.map((ending) => posix.join(each, name + ending)),
        path,
      ),
    )
    .flatMap(([nearest]) => (nearest === undefined || nearest === path ? [] : nearest))
    .slice(0, 1);
}

async function publicApiOf(path: string, files: ProjectFiles): Promise<PublicApi | null> {
  const [nearest] = files.above(path, ...BUILD_FILES);
  const build = nearest === undefined ? null : await files.read(nearest);
  const isInternal = path.includes("/internal/") || APPLICATION.test(build?.text ?? "");
  return isInternal ? null : { entries: "all" };
}

function exportsOf({ root }: Program): Exports {
  const names = root.body.flatMap((node) => (node.kind === "class" && node.name ? node.name : []));
  const values = new Map(names.map((name) => [name, null]));
  return { values, forwards: [], wildcards: [], isOpen: false };
}
