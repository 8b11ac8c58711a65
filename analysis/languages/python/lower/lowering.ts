import { type Lowerers, loweringWith } from "../../../syntax/tree-sitter/lowering.js";

/** `index.ts` fills this, so that the files of this folder need not import each other in a circle. */
export const LOWERERS: Lowerers = {};

export const { lower, parts, optional, field, first, oneOrList, prefixed, list, spread, ifChain } =
  loweringWith(() => LOWERERS);
