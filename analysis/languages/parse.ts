import { type Document, oncePerDocument } from "../../core/document.js";
import { LIMITS } from "../../core/limits.js";
import { modelsInForce, type ModelSupply } from "../models/in-force.js";
import { Program } from "../syntax/program.js";
import { lowerEmbedded } from "./embedded.js";
import { hostOf, languageOf } from "./index.js";
import type { Language } from "./language.js";

/** Parsing is the largest cost of a review, so programs are kept for longer than other analyses. */
const GENERATION_CHARACTERS = LIMITS.keptCharacters / 2;

/** A program holds its models, so each set of models has programs of its own. */
const parsers = new WeakMap<ModelSupply, typeof parseAnew>();

/** Null where the file is in no language that Remit reads. `UnreadableError` if it does not parse. */
export function parseProgram(document: Document): Promise<Program | null> {
  const parse = parsers.get(modelsInForce()) ?? oncePerDocument(parseAnew, GENERATION_CHARACTERS);
  parsers.set(modelsInForce(), parse);
  return parse(document);
}

async function parseAnew(document: Document): Promise<Program | null> {
  const host = hostOf(document);
  if (host) {
    const root = await lowerEmbedded(document, host.language, host.embedding);
    return new Program(document, host.language, root, await modelsInForce()(host.language));
  }
  const language = languageOf(document);
  return language && parseProgramAs(document, language);
}

export async function parseProgramAs(document: Document, language: Language): Promise<Program> {
  const root = await language.lower(document);
  return new Program(document, language, root, await modelsInForce()(language));
}
