import { stringify } from "smol-toml";
import { parseTOML } from "toml-eslint-parser";
import { parseToml } from "../../analysis/config/toml.js";
import { UnreadableError } from "../../core/errors.js";
import {
  choiceAgainst,
  documentOf,
  hasNoPlace,
  lineEndingOf,
  lookUp,
  type Merged,
  splice,
  type Wish,
} from "./wishes.js";

/** Only ever inserts text. A wish is a key at the top, or a whole table. */
export function mergeToml(path: string, saved: string, wishes: Wish[]): Merged {
  const parse = (source: string) => parseToml(documentOf(path, source));
  let text = saved;
  const kept: string[] = [];
  for (const wish of wishes) {
    const root = parse(text);
    const choice = choiceAgainst(wish, root);
    if (choice !== null) kept.push(choice);
    if (choice !== null || lookUp(root, wish.keys)) continue;

    const edited = withWish(path, text, wish);
    try {
      parse(edited);
      text = edited;
    } catch (error) {
      // An inline table cannot be added to from outside.
      if (!(error instanceof UnreadableError)) throw error;
      kept.push(hasNoPlace(wish));
    }
  }
  return { text, kept };
}

function withWish(path: string, saved: string, { keys, value }: Wish): string {
  const eol = lineEndingOf(saved);
  const text = /(?:^\uFEFF?|\n)$/.test(saved) ? saved : saved + eol;
  const nested = keys.reduceRight((inner, key) => ({ [key]: inner }), value);
  const lines = `${stringify(nested).trim()}\n`.replaceAll("\n", eol);
  return keys.length > 1 ? text + eol + lines : splice(text, endOfTopKeys(path, text), lines);
}

/** Past the first table's header, a key would belong to that table. */
function endOfTopKeys(path: string, text: string): number {
  const [top] = parseTOML(documentOf(path, text).text, { tomlVersion: "1.1" }).body;
  const last = top.body.findLast(({ type }) => type === "TOMLKeyValue");
  if (last) return text.indexOf("\n", last.range[1]) + 1;
  return /^\uFEFF?(?:#:[^\n]*\n)?/.exec(text)?.[0].length ?? 0;
}
