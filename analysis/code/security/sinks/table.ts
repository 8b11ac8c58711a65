import type { Language, LanguageId } from "../../../languages/language.js";
import { argumentOf } from "../../../syntax/walk.js";
import type { CallFacts } from "../calls.js";
import type { Sink, Site } from "../weaknesses.js";

/** Functions whose arguments are sinks. A row matches where all that it names does. */
export interface SinkRow {
  language: LanguageId;
  /** The qualified name. */
  name?: RegExp;
  method?: RegExp;
  /** The last word of the receiver. */
  owner?: RegExp;
  /** Positions, of which -1 is the last. The default is the first. */
  positions?: readonly number[];
  /** Names under which the argument may be passed instead. */
  keywords?: readonly string[];
  /** Fields of the argument that are sinks too, such as `url` in an object of options. */
  fields?: readonly string[];
  sink: Sink;
}

export function sitesIn(rows: readonly SinkRow[], language: Language, facts: CallFacts): Site[] {
  const row = rows.find(
    (each) =>
      each.language === language.id &&
      (each.name?.test(facts.name) ?? true) &&
      (each.method?.test(facts.method) ?? true) &&
      (each.owner?.test(facts.owner) ?? true),
  );
  if (!row) return [];
  const { positions = [0], keywords = [], fields = [], sink } = row;
  const keyword = keywords.find((name) =>
    facts.call.args.some((arg) => arg.kind === "keyword" && arg.name === name),
  );
  return positions.flatMap((position) => {
    const value = argumentOf(
      facts.call,
      position < 0 ? facts.call.args.length + position : position,
      keyword,
    );
    return value ? [{ sink, value }, ...fields.map((field) => ({ sink, value, field }))] : [];
  });
}
