import type { Document } from "../../core/document.js";
import { oncePerDocument } from "../../core/once-per-document.js";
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

const holds = new Set<Map<Document, Program>>();

/** Null where the file is in no language that Remit reads. `UnreadableError` if it does not parse. */
export function parseProgram(document: Document): Promise<Program | null> {
  const held = [...holds].find((programs) => programs.has(document))?.get(document);
  if (held) return Promise.resolve(held);
  const parse = parsers.get(modelsInForce()) ?? oncePerDocument(parseAnew, GENERATION_CHARACTERS);
  parsers.set(modelsInForce(), parse);
  return parse(document);
}

/** A program may be forgotten at any time. One that `work` holds stays its document's until the end. */
export async function holdingPrograms<Result>(
  work: (hold: (program: Program) => void) => Promise<Result>,
): Promise<Result> {
  const programs = new Map<Document, Program>();
  holds.add(programs);
  try {
    return await work((program) => {
      if (!programs.has(program.document)) programs.set(program.document, program);
    });
  } finally {
    holds.delete(programs);
  }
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
