import type { Document } from "../../../core/document.js";
import { parseJson } from "../../config/json.js";
import type { ShellPiece } from "../model.js";

/** These run on installing, and the supply-chain rules report them. */
const INSTALL_HOOKS = /^((pre|post)?(install|prepare)|prepublish)$/;

export function packagePieces(document: Document): ShellPiece[][] {
  const scripts = parseJson(document).get("scripts")?.entries ?? [];
  const pieces = scripts
    .filter(([name]) => !INSTALL_HOOKS.test(name))
    .map(([, { text = "", line }]) => ({
      text,
      lineOf: () => line,
      environment: new Map<string, string>(),
      isLoose: true,
    }));
  return [pieces];
}
