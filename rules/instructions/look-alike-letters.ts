import { codePointOf } from "../../analysis/instructions/characters.js";
import { isReadableText, isReadByAgents } from "../../analysis/instructions/files.js";
import { findLookAlikes } from "../../analysis/instructions/look-alikes.js";
import { groupBy, unique } from "../../core/collections.js";
import type { Document } from "../../core/document.js";
import { isBinaryName } from "../../core/file-kinds.js";
import type { Flag } from "../../core/finding.js";
import { findIntroduced } from "../../core/introduced.js";
import { code, listOf } from "../../core/prose.js";
import type { FileRule } from "../../core/rule.js";

export const lookAlikeLetters: FileRule = {
  id: "instructions/look-alike-letters",
  title: "Look-alike letters in an agent's instructions",
  level: "review",
  fix: "Type the word again in Latin letters.",
  cwe: ["CWE-1007"],
  appliesTo: (path) => isReadByAgents(path) && !isBinaryName(path),
  checkFile: (edit) => findIntroduced(edit, find),
};

function find(document: Document): Flag[] {
  const found = isReadableText(document) ? findLookAlikes(document.text) : [];
  return [...groupBy(found, ({ offset }) => document.lineAt(offset))].map(([line, words]) => {
    const readings = new Map(words.map(({ word, reading }) => [word, reading]));
    const letters = unique(words.flatMap((word) => word.letters)).map(codePointOf);
    return {
      path: document.path,
      line,
      message: `What looks like ${listOf([...readings.values()].map(code))} is written with ${listOf(letters)}, which only looks Latin. It can name another address, package or command than the one a reviewer sees.`,
      content: [...readings.keys()].join(" "),
      suggestion: document.line(line).replace(/\p{L}+/gu, (word) => readings.get(word) ?? word),
    };
  });
}
