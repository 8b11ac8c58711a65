import type { Program } from "../syntax/program.js";
import { valueOf } from "../syntax/resolve.js";
import type { Node } from "../syntax/tree.js";
import {
  type Library,
  type Missing,
  type Unknown,
  unknown,
  unknownIfUnreadable,
} from "./answers.js";
import type { ProjectFiles } from "./files.js";
import { Lookup } from "./lookup.js";
import { isFound, type Meaning } from "./meanings.js";
import { objectOf } from "./objects.js";

/** A function, class, type or value of the repository. For a field, `node` is its class or type. */
export interface Definition {
  kind: "definition";
  path: string;
  name: string | null;
  line: number;
  program: Program;
  node: Node;
}

/** "files" is a whole module. */
export type Referent =
  Definition | { kind: "files"; paths: string[] } | Library | Missing | Unknown<Definition>;

export function definitionOf(files: ProjectFiles, program: Program, node: Node): Promise<Referent> {
  return answer(files, async (lookup) => {
    const meaning = await lookup.defaultOf(await lookup.meaningOf(program, node));
    return isFound(meaning) ? meaning : ((await guessMember(lookup, program, node)) ?? meaning);
  });
}

export function exportedFrom(files: ProjectFiles, path: string, name: string): Promise<Referent> {
  return answer(files, async (lookup) => lookup.defaultOf(await lookup.exported([path], name)));
}

export function typeOf(files: ProjectFiles, program: Program, node: Node): Promise<Referent> {
  return answer(files, async (lookup) => {
    const meaning = await lookup.defaultOf(await lookup.meaningOf(program, node));
    const object = await objectOf(lookup, meaning);
    const hasNoType = object.kind === "value" || object.kind === "module";
    return hasNoType ? unknown("It is no object of a named type.") : object;
  });
}

/** The definition, or the likeliest one where the index is not sure. */
export function likelyDefinition(referent: Referent): Definition | null {
  if (referent.kind === "unknown") return referent.guesses[0] ?? null;
  return referent.kind === "definition" ? referent : null;
}

/** Where an object's type is not known, the one function of that name in the object's own file. */
async function guessMember(lookup: Lookup, program: Program, node: Node): Promise<Meaning | null> {
  const member = valueOf(program, node);
  if (member.kind !== "member") return null;
  const owner = await lookup.defaultOf(await lookup.meaningOf(program, member.object));
  // A record, a class or a constructed object has shown all its members.
  const isListed = (each: Node) =>
    each.kind === "call" ? each.form === "new" : ["record", "class"].includes(each.kind);
  if (owner.kind === "value" && isListed(owner.node)) return null;
  const maker = owner.kind === "value" && owner.program === program ? owner.node : null;
  const origin = maker?.kind === "call" ? await lookup.meaningOf(program, maker.callee) : owner;
  const homes =
    origin.kind === "module" ? await lookup.programsWith(origin.paths, member.name) : [];
  if (origin.kind === "value" && origin.program !== program) homes.push(origin.program);
  const [only, another] = homes.flatMap((home) =>
    home
      .all("function")
      .filter((each) => home.nameOf(each) === member.name)
      .map((each): Meaning => ({ kind: "value", program: home, node: each })),
  );
  if (!only || another) return null;
  lookup.doubt = "It is matched by its name alone.";
  return only;
}

async function answer(
  files: ProjectFiles,
  ask: (lookup: Lookup) => Promise<Meaning>,
): Promise<Referent> {
  const lookup = new Lookup(files);
  const referent = referentOf(await ask(lookup).catch(unknownIfUnreadable));
  if (lookup.doubt === null || referent.kind === "unknown") return referent;
  return unknown(lookup.doubt, referent.kind === "definition" ? [referent] : []);
}

function referentOf(meaning: Meaning): Referent {
  if (meaning.kind === "module")
    return meaning.doubt ? unknown(meaning.doubt) : { kind: "files", paths: meaning.paths };
  if (meaning.kind !== "value" && meaning.kind !== "instance") return meaning;
  const { program, node } = meaning;
  const holder = meaning.kind === "value" ? meaning : null;
  const ownName = "name" in node && !holder?.isField ? node.name : null;
  const name = ownName ?? holder?.name ?? null;
  const { path } = program.document;
  return { kind: "definition", path, name, line: program.lineOf(node), program, node };
}
