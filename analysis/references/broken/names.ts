// Names that a file reads, and that neither it, its package nor the language defines.
import { posix } from "node:path";
import { groupBy } from "../../../core/collections.js";
import { languageOfPath } from "../../languages/index.js";
import { isAmong } from "../../models/names.js";
import { exportsOf, moduleFactsOf } from "../../project/facts.js";
import { ancestorsOf } from "../../project/paths.js";
import { qualifiedGlobalOf, wildcardImportsOf } from "../../syntax/namespaces.js";
import type { Program } from "../../syntax/program.js";
import type { Node, NodeOf } from "../../syntax/tree.js";
import { isInside, lastNameOf, stringOf } from "../../syntax/walk.js";
import { holdersOf, type Snapshot } from "../edits.js";
import { REFERENCE_LIMITS } from "../limits.js";
import {
  covers,
  isMemberAt,
  isProse,
  offsetsInCode,
  offsetsOf,
  spells,
  wordsIn,
} from "../words.js";
import { type BrokenReference, type Interest, isOptional } from "./model.js";

type Named = NodeOf<"name" | "element">;

/** How far before a name the word that makes it global may stand, as in a list over several lines. */
const MAKER_CHARACTERS = 120;

export async function undefinedNames(
  snapshot: Snapshot,
  program: Program,
  interest: Interest,
): Promise<BrokenReference[]> {
  const components = program.all("element").filter(({ name }) => /^[A-Z]\w*$/.test(name));
  const byName = groupBy<Named, string>(
    [...program.all("name"), ...components],
    ({ name }) => name,
  );
  const wanted = [...byName].flatMap(([name, nodes]) => {
    const first = nodes.find(
      (node) => !isBound(program, node) && interest.isWanted(name, program.lineOf(node)),
    );
    return first && !isAmong(name, program.models["built-in-names"]) ? { first, nodes } : [];
  });
  if (wanted.length === 0 || (await mayGainNames(snapshot, program))) return [];

  const isCertain = !(await program.language.modules()).hasOpenGlobals;
  const found = wanted.slice(0, REFERENCE_LIMITS.namesInFile).map(async ({ first, nodes }) => {
    const { name } = first;
    if (await isInPackage(snapshot, program, name, interest)) return [];
    if (await mayBeDeclared(program, first, nodes)) return [];
    if (await isMadeGlobal(snapshot, program, name)) return [];
    const line = program.lineOf(first);
    return { kind: "name" as const, name, owner: null, line, alternatives: [], isCertain };
  });
  return (await Promise.all(found)).flat();
}

function isBound(program: Program, node: Named): boolean {
  const variable =
    node.kind === "name" ? program.variableOf(node) : program.topLevelVariable(node.name);
  // An implicit namespace may hold it, or a class around it.
  return (
    variable !== null || (node.kind === "name" && qualifiedGlobalOf(program, node) !== node.name)
  );
}

/** Through a wildcard, a host, a build that adds imports, or the other scripts of a page. */
async function mayGainNames({ files }: Snapshot, program: Program): Promise<boolean> {
  const { document, language, models } = program;
  if (wildcardImportsOf(program).length > 0) return true;
  if (isAmong(`/${document.path}`, models["hosted-files"])) return true;
  if (!(await language.modules()).hasOpenGlobals) {
    const { wildcards, isOpen } = await exportsOf(program);
    return wildcards.length > 0 || isOpen;
  }
  const nearby = ancestorsOf(posix.dirname(document.path)).flatMap((each) => files.inFolder(each));
  return (
    program.all("import").length + program.all("export").length === 0 ||
    nearby.some((path) => isAmong(posix.basename(path), models["auto-import-settings"]))
  );
}

/** As by `builtins.tr = …` in another file, `builtins = ["tr"]` in settings, or `__builtins__.pyi`. */
async function isMadeGlobal(snapshot: Snapshot, { document, models }: Program, name: string) {
  const makers = models["global-makers"];
  if (makers.length === 0) return false;
  const hasMaker = (text: string) => wordsIn(text).some((word) => isAmong(word, makers));
  const isWanted = (path: string) => path !== document.path && !isProse(path);
  return ((await holdersOf(snapshot, name, isWanted)) ?? []).some((holder) =>
    offsetsOf(holder, name).some(
      (at) =>
        hasMaker(holder.path) ||
        hasMaker(holder.text.slice(Math.max(0, at - MAKER_CHARACTERS), at)),
    ),
  );
}

async function isInPackage(
  { files }: Snapshot,
  program: Program,
  name: string,
  interest: Interest,
): Promise<boolean> {
  const modules = await program.language.modules();
  const siblings = modules.siblingsOf(program.document.path, name, files, program);
  if (siblings.length > 0 && interest.isSettled(name)) return true;
  if (siblings.length > REFERENCE_LIMITS.changedFiles) return true;
  for (const sibling of await Promise.all(siblings.map((path) => files.read(path)))) {
    if (sibling && languageOfPath(sibling.path) !== program.language) return true;
    const facts = sibling && spells(sibling, name) && (await moduleFactsOf(files, sibling.path));
    if (facts && facts.declared.includes(name)) return true;
  }
  return !modules.loadsFilesByImport && hasMisnamedImport(program);
}

/** A package's name need not be the end of its path. Then the name that the tree gives it is unused. */
function hasMisnamedImport(program: Program): boolean {
  const isUsed = (statement: Node, local: string) =>
    offsetsOf(program.document, local).some(
      (at) => !covers(statement, at) && program.document.text[at + local.length] === ".",
    );
  return program
    .all("import")
    .some((node) =>
      node.bindings.some(
        ({ local, exportedAs }) => !exportedAs && local !== "_" && !isUsed(node, local),
      ),
    );
}

/** Whether any spelling of the name may declare it or test for it, in a way that the tree does not show. */
async function mayBeDeclared(program: Program, first: Named, nodes: Named[]): Promise<boolean> {
  const { document } = program;
  const isDoubtful = (node: Named) => {
    const [variable, parent] = [program.variableOf(node), program.parentOf(node)];
    if (parent?.kind === "other" && parent.type === "global_statement") return true;
    if (variable) return first.kind === "element" || isInside(first, variable.owner);
    return !isPlainRead(program, node) || isOptional(program, node);
  };
  if (nodes.some(isDoubtful) || mayBeInherited(program, first)) return true;
  const texts = program.all("literal").filter((node) => stringOf(node)?.includes(first.name));
  const starts = new Set([...nodes, ...program.all("keyword")].map(({ start }) => start));
  const isTag = (at: number) =>
    first.kind === "element" && /[</]/.test(document.text[at - 1] ?? "");
  return (await offsetsInCode(document, first.name)).some(
    (at) =>
      !starts.has(at) &&
      !isTag(at) &&
      !isTypeOfDeclaration(program, first.name, at) &&
      !isMemberAt(document, at) &&
      !texts.some((text) => covers(text, at)),
  );
}

/** Where members need no `this`, a base class may supply the name, or an annotation generate it. */
function mayBeInherited(program: Program, node: Named): boolean {
  if (!program.language.semantics.hasImplicitSelf) return false;
  const isMemberName = !/^[A-Z][a-z]/.test(node.name);
  const mayGenerate = ({ decorators, fields }: NodeOf<"class">) =>
    decorators.length > 0 || fields.some(({ annotations }) => annotations);
  return program
    .all("class")
    .filter((owner) => isInside(node, owner))
    .some((owner) => owner.bases.length > 0 || (isMemberName && mayGenerate(owner)));
}

/** `Fare` in `Fare fare` and `List<Fare> fares`, which the tree keeps as data. */
function isTypeOfDeclaration({ document, language }: Program, name: string, at: number): boolean {
  const after = document.text.slice(at + name.length, at + name.length + 20);
  return language.semantics.namesObjectsByType && /^(>|\[\])* [a-z]/.test(after);
}

/** Patterns and syntax that the tree keeps only as `other` may declare the names in them. */
function isPlainRead(program: Program, node: Node): boolean {
  if (isInReflection(program, node)) return false;
  for (let at = program.parentOf(node); at && at.kind !== "block"; at = program.parentOf(at)) {
    if (at.kind === "other" || at.kind === "case" || at.kind === "type") return false;
    if (at.kind === "unary" && at.operator === "typeof") return false;
  }
  return true;
}

/** A macro may give the names in its arguments any meaning. */
function isInReflection(program: Program, node: Node): boolean {
  for (let call = program.enclosing(node, "call"); call; call = program.enclosing(call, "call"))
    if (isAmong(lastNameOf(call.callee) ?? "", program.models.reflection)) return true;
  return false;
}
