import {
  DIRECTION_CONTROL,
  type DirectionUse,
  directionUseOf,
} from "../../analysis/instructions/bidi.js";
import { spellOut } from "../../analysis/instructions/characters.js";
import { isReadableText, isReadByAgents } from "../../analysis/instructions/files.js";
import { isNamedAs } from "../../analysis/roles/names.js";
import type { Document } from "../../core/document.js";
import { isBinaryName } from "../../core/file-kinds.js";
import type { Flag } from "../../core/finding.js";
import { matchesAny } from "../../core/glob.js";
import { findIntroduced } from "../../core/introduced.js";
import type { Level } from "../../core/levels.js";
import { code } from "../../core/prose.js";
import type { FileRule } from "../../core/rule.js";
import { maySkip } from "../../core/shortcuts.js";

const isProseOrData = matchesAny([
  "**/*.{md,mdx,rst,adoc,txt,csv,tsv,srt,vtt,po,pot,ftl,arb,xlf,xliff,strings,resx,properties}",
  "**/{locale,locales,i18n,l10n,lang,translations,messages,values-*}/**/*.{json,yml,yaml,xml}",
]);

export const directionControl: FileRule = {
  id: "instructions/direction-control",
  title: "Text is shown in another order than it is read",
  level: "block",
  fix: "Remove the direction controls. Where code needs one, write it as an escape such as `\\u202E`.",
  cwe: ["CWE-451"],
  advisories: ["CVE-2021-42574"],
  appliesTo: (path) => !isBinaryName(path),
  checkFile(edit, { roles }) {
    const { path } = edit.file;
    const isData =
      isProseOrData(path) || (isNamedAs(path, "snapshot") && roles.is(path, "fixture"));
    return findIntroduced(edit, (document) => find(document, isData && !isReadByAgents(path)));
  },
};

function find(document: Document, isOnlyShown: boolean): Flag[] {
  const { path } = document;
  if (maySkip(!DIRECTION_CONTROL.test(document.text)) || !isReadableText(document)) return [];
  return document.lines.flatMap((text, index) => {
    const level = DIRECTION_CONTROL.test(text) ? levelOf(directionUseOf(text), isOnlyShown) : null;
    if (!level) return [];
    return {
      path,
      line: index + 1,
      level,
      message: `Adds direction controls, so a reviewer may see this line in another order than a compiler or an agent reads it: ${code(spellOut(text))}.`,
      content: text.trim(),
      group: {
        key: `direction-control:${path}`,
        message: "Adds direction controls on several lines.",
      },
    };
  });
}

function levelOf(use: DirectionUse, isOnlyShown: boolean): Level | null {
  const { isUnbalanced, reversesLetters, canReorder, hasRightToLeftText } = use;
  if (isOnlyShown) {
    return reversesLetters && !hasRightToLeftText ? "review" : null;
  }
  if (reversesLetters) return "block";
  if (hasRightToLeftText) return isUnbalanced ? "review" : null;
  if (canReorder) return isUnbalanced ? "block" : "review";
  return isUnbalanced ? "review" : null;
}
