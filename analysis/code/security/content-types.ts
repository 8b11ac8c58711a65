import { groupBy } from "../../../core/collections.js";
import { isAmong } from "../../models/names.js";
import { oncePerProgram, type Program } from "../../syntax/program.js";
import type { Node } from "../../syntax/tree.js";
import { descendantsOf, lastNameOf, stringOf } from "../../syntax/walk.js";
import { wordOf } from "./calls.js";

const CONTENT_TYPE = /^[\w/+-]+(;.*)?$/;
const NOT_HTML = /^(text\/(plain|csv|event-stream)|application\/(json|octet)|(te?xt|json)$)/;

/** The function around this node gives its response another content type, and never HTML. */
export function isNotHtml(program: Program, node: Node): boolean {
  const handler = program.enclosing(node, "function");
  const types = (handler && contentTypesOf(program).get(handler)) ?? [];
  return types.some((type) => NOT_HTML.test(type)) && !types.some((type) => type.includes("html"));
}

/** By function, the strings that it hands to a response. Those of a request that it makes do not count. */
const contentTypesOf = oncePerProgram((program) => {
  const { "content-type-setters": setters, "content-type-properties": properties } = program.models;
  const settings = [
    ...program.all("call").filter((call) => isAmong(wordOf(call), setters)),
    ...program.all("return").flatMap(({ value }) => (value?.kind === "list" ? [value] : [])),
    ...program
      .all("assign")
      .filter(({ target }) => isAmong(lastNameOf(target) ?? "", properties, true)),
  ];
  const typesIn = (setting: Node) =>
    descendantsOf(setting, ({ kind }) => kind !== "function")
      .flatMap((each) => stringOf(each) ?? [])
      .filter((text) => CONTENT_TYPE.test(text));
  const byFunction = groupBy(settings, (setting) => program.enclosing(setting, "function"));
  return new Map([...byFunction].map(([handler, own]) => [handler, own.flatMap(typesIn)]));
});
