import type { Document } from "../../../core/document.js";
import type { ShellPiece } from "../model.js";

/** Commands that run when a skill or slash command is loaded, before the agent reads it. */
const LOADED_COMMANDS = [
  /(?<!\S)!`([^`]+)`/g,
  /^ {0,8}```!([^`]*(?:`{1,2}[^`]+)*)/gm,
  /!\{((?:[^{}\n]|\{\{\w+\}\})+)\}/g,
];

export function skillPieces(document: Document): ShellPiece[] {
  const matches = LOADED_COMMANDS.flatMap((pattern) => [...document.text.matchAll(pattern)]);
  return matches
    .sort((first, second) => first.index - second.index)
    .map(({ 1: text = "", index }) => ({
      text,
      lineOf: (line) => document.lineAt(index) + line - 1,
      isLoose: true,
    }));
}
