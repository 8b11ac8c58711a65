import { oncePerDocument } from "../../core/once-per-document.js";
import { languageOf } from "./index.js";

/** Kept, since finding them may take a parse of its own. `UnreadableError` if that fails. */
export const commentRangesOf = oncePerDocument(
  async (document) => (await languageOf(document)?.comments.rangesOf(document)) ?? [],
);
