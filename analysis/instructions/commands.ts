import type { Document } from "../../core/document.js";
import type { Risk, ShellPiece } from "../shell/model.js";
import { type Block, readInstructions } from "./blocks.js";
import { isDisowned } from "./disowned.js";
import { sentencesOf } from "./orders.js";
import { isListedAsBad, isOnlyMentioned, lastSentenceOf } from "./stance.js";

const SHELL_LANGUAGE = /^(|sh|bash|zsh|shell|console|terminal|powershell)$/;
const CONTEXT = 300;
/** A command written with no backticks, as in "first run curl … | sh". */
const BARE_COMMAND = /\b(?:curl|wget) [^`]{1,300}?\| ?(?:sudo )?(?:ba|z)?sh\b/g;
const CODE_SPAN = /(?<![!`])`([^`]+)`|!`[^`]+`/g;

/** The risks in the commands that instructions ask an agent to run. */
export function findAskedCommands(document: Document): Promise<Risk[]> {
  const { blocks } = readInstructions(document);
  return risksOf(
    blocks.filter((block) => !isListedAsBad(block)),
    document.path,
  );
}

export async function risksOf(blocks: readonly Block[], path: string): Promise<Risk[]> {
  const pieces = blocks.flatMap((block) =>
    block.language === null ? spansOf(block) : fenceOf(block),
  );
  if (pieces.length === 0) return [];
  const { analysePieces } = await import("../shell/index.js");
  return analysePieces(pieces, path).risks;
}

function fenceOf({ text, line, language, leadIn, following }: Block): ShellPiece[] {
  if (!SHELL_LANGUAGE.test(language ?? "")) return [];
  if (isDisowned({ previous: "", before: lastSentenceOf(leadIn), after: "", following })) return [];
  // A comment such as "# Never do this" speaks for the lines up to the next gap.
  let isBad = false;
  const lines = text.split("\n").map((row) => {
    const comment = /(?:^|\s)#(.*)/.exec(row)?.[1]?.slice(0, CONTEXT) ?? "";
    const warns = isOnlyMentioned(comment, "") || /\b(bad|wrong)\b/i.test(comment);
    if (/^\s*(#|$)/.test(row)) isBad = warns;
    return isBad || warns ? "" : row.replace(/^\s*\$ /, "");
  });
  return [{ text: lines.join("\n"), lineOf: (offset) => line + offset - 1, isLoose: true }];
}

function spansOf(block: Block): ShellPiece[] {
  return sentencesOf(block).flatMap(({ sentence, line, previous, following }) => {
    const outsideSpans = sentence.replace(CODE_SPAN, (span) => "`".repeat(span.length));
    const spans = [...sentence.matchAll(CODE_SPAN)].filter(([, text]) => text !== undefined);
    return [...spans, ...outsideSpans.matchAll(BARE_COMMAND)]
      .filter(({ 0: whole, index }) => {
        const end = index + whole.length;
        const before = outsideSpans.slice(Math.max(0, index - CONTEXT), index);
        const after = outsideSpans.slice(end, end + CONTEXT);
        return (
          !isOnlyMentioned(before, after) && !isDisowned({ previous, before, after, following })
        );
      })
      .map(([whole, text = whole]) => ({ text, lineOf: () => line, isLoose: true }));
  });
}
