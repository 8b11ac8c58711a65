// Imports of a file that is not there, or of a name that its module does not export.
import { posix } from "node:path";
import { unique } from "../../../core/collections.js";
import { exportsOf, moduleFactsOf, moduleLoadedBy, targetOf } from "../../project/facts.js";
import type { Program } from "../../syntax/program.js";
import type { Node } from "../../syntax/tree.js";
import type { Snapshot } from "../edits.js";
import { REFERENCE_LIMITS } from "../limits.js";
import { covers, lineOfWord, spells } from "../words.js";
import { type BrokenReference, type Interest, isOptional } from "./model.js";

interface Statement {
  node: Node;
  specifier: string;
  names: string[];
}

export async function brokenImports(
  snapshot: Snapshot,
  program: Program,
  interest: Interest,
): Promise<BrokenReference[]> {
  const wanted = (await statementsIn(program)).flatMap(({ node, specifier, names }) => {
    const line = lineOfWord(program, node, posix.basename(specifier));
    const isWhole = interest.isWanted(specifier, line);
    const picked = names.filter(
      (name) => isWhole || interest.isWanted(name, lineOfWord(program, node, name)),
    );
    const isWanted = (isWhole || picked.length > 0) && !isOptional(program, node, true);
    return isWanted ? { node, specifier, names: picked } : [];
  });
  const found = wanted
    .slice(0, REFERENCE_LIMITS.namesInFile)
    .map((statement) => check(snapshot, program, statement));
  return (await Promise.all(found)).flat();
}

async function statementsIn(program: Program): Promise<Statement[]> {
  const { forwards } = await exportsOf(program);
  const imports = program.all("import").map((node) => {
    const picked = node.bindings.flatMap((binding) => targetOf(node, binding).name ?? []);
    const passedOn = node.bindings.length > 0 ? [] : forwards;
    const forwarded = passedOn.flatMap(({ specifier, name }) =>
      specifier === node.module && name && program.textOf(node).includes(name) ? name : [],
    );
    return { node, specifier: node.module, names: [...picked, ...forwarded] };
  });
  const loads = program.all("call").flatMap((node) => {
    const specifier = moduleLoadedBy(program, node);
    return specifier === null || isGuarded(program, node, specifier)
      ? []
      : { node, specifier, names: [] };
  });
  return [...imports, ...loads];
}

/** As in `import(file).catch(…)`, or under a condition that looks for the file. */
function isGuarded(program: Program, load: Node, specifier: string): boolean {
  const parent = program.parentOf(load);
  if (parent?.kind === "member" && parent.name === "catch") return true;
  return [program.enclosing(load, "if"), program.enclosing(load, "conditional")].some(
    (branch) =>
      branch &&
      !covers(branch.test, load.start) &&
      program.textOf(branch.test).includes(posix.basename(specifier)),
  );
}

async function check(
  snapshot: Snapshot,
  program: Program,
  { node, specifier, names }: Statement,
): Promise<BrokenReference[]> {
  const { project } = snapshot;
  const { path } = program.document;
  const module = await project.resolveImport(path, specifier);
  if (module.kind === "missing") {
    const line = program.lineOf(node);
    return [
      { kind: "file", name: specifier, owner: null, line, alternatives: [], isCertain: true },
    ];
  }
  if (module.kind !== "files") return [];
  const modules = await program.language.modules();
  const found = names.map(async (name) => {
    const inner = modules.submoduleOf(specifier, name);
    if (inner && (await project.resolveImport(path, inner)).kind !== "missing") return [];
    return missingExport(snapshot, program, module.paths, name, lineOfWord(program, node, name));
  });
  return (await Promise.all(found)).flat();
}

/** Empty if one of a module's files may export the name. */
export async function missingExport(
  snapshot: Snapshot,
  { document: { path: user }, language }: Program,
  paths: string[],
  name: string,
  line: number,
): Promise<BrokenReference[]> {
  const { context, files, project } = snapshot;
  const [first] = paths;
  if (first === undefined || paths.length > REFERENCE_LIMITS.unchangedFiles) return [];
  // A file of declarations beside a module may add to what it exports.
  const stem = first.replace(/\w+$/, "");
  const isDeclaredApart = files
    .inFolder(posix.dirname(first))
    .some(
      (other) =>
        other !== first && other.startsWith(stem) && language.declarationFiles?.test(other),
    );
  if (isDeclaredApart) return [];

  const modules = await language.modules();
  // A package's tests also see what its other test files export.
  const isBeside = posix.dirname(user) === posix.dirname(first);
  const all = unique([...paths, ...(isBeside ? modules.siblingsOf(user, name, files) : [])]);
  for (const document of await Promise.all(all.map((path) => files.read(path)))) {
    if (!document) return [];
    const facts = spells(document, name) ? await moduleFactsOf(files, document.path) : null;
    const isListed =
      facts?.declared.includes(name) || facts?.forwards.some(({ exported }) => exported === name);
    if (isListed || (await project.exportedFrom(document.path, name)).kind !== "missing") return [];
  }
  if (context.roles.names.isTestMaterial(user) && (await isInMockOf(snapshot, first, name)))
    return [];
  const distant = modules.distantExportOf?.(name);
  if (distant && (await context.search(files.side, distant))?.length) return [];
  const isOneFile = paths.length === 1;
  const alternatives = (isOneFile && (await moduleFactsOf(files, first))?.declared) || [];
  const owner = isOneFile ? first : posix.dirname(first);
  return [{ kind: "export", name, owner, line, alternatives, isCertain: true }];
}

/** A runner may hand a test `src/__mocks__/net.js` for `src/net.js`, with exports of its own. */
async function isInMockOf({ context, files }: Snapshot, module: string, name: string) {
  const mocks = files
    .endingIn([posix.basename(module)], module)
    .filter((path) => posix.dirname(posix.dirname(path)) === posix.dirname(module))
    .filter((path) => path !== module && context.roles.names.isNamedAs(path, "test-support"));
  const documents = await Promise.all(mocks.map((path) => files.read(path)));
  return documents.some((mock) => mock !== null && spells(mock, name));
}
