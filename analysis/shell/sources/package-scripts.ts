import type { Document } from "../../../core/document.js";
import { readInstallScripts, scriptFormatOf } from "../../ecosystems/install-scripts.js";
import type { ShellPiece } from "../model.js";

/** What installing runs is left out, since the supply-chain rules report it. */
export async function packagePieces(document: Document): Promise<ShellPiece[][]> {
  const scripts = scriptFormatOf(document.path)?.read(document) ?? [];
  const onInstall = new Set((await readInstallScripts(document)).map(({ name }) => name));
  const pieces = scripts
    .filter(({ name }) => !onInstall.has(name))
    .map(({ text, line }) => ({
      text,
      lineOf: () => line,
      environment: new Map<string, string>(),
      isLoose: true,
    }));
  return [pieces];
}
