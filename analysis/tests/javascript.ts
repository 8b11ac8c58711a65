import type { TSESTree } from "@typescript-eslint/types";

import type { Document } from "../../core/document.js";
import { refuseIfTooDeep } from "../depth.js";
import { parseJavaScript } from "../javascript/parse.js";
import type { Block, Mark, TestFile } from "./model.js";

type Node = TSESTree.Node;

const DECLARERS = new Map<string, { kind: Block["kind"]; effect?: Mark["effect"]; plain?: string }>(
  [
    ["it", { kind: "test" }],
    ["test", { kind: "test" }],
    ["specify", { kind: "test" }],
    ["describe", { kind: "suite" }],
    ["context", { kind: "suite" }],
    ["suite", { kind: "suite" }],
    ["xit", { kind: "test", effect: "skip", plain: "it" }],
    ["xtest", { kind: "test", effect: "skip", plain: "test" }],
    ["xspecify", { kind: "test", effect: "skip", plain: "specify" }],
    ["xdescribe", { kind: "suite", effect: "skip", plain: "describe" }],
    ["xcontext", { kind: "suite", effect: "skip", plain: "context" }],
  ],
);
const MODIFIERS = new Map<string, Mark["effect"]>([
  ["skip", "skip"],
  ["fixme", "skip"],
  ["todo", "todo"],
  ["fail", "expect-failure"],
  ["fails", "expect-failure"],
  ["failing", "expect-failure"],
]);

export async function readJavaScriptTests(document: Document): Promise<TestFile> {
  const { program } = await parseJavaScript(document);
  const { visitorKeys } = await import("@typescript-eslint/visitor-keys");
  const textOf = (node: Node) => document.text.slice(...node.range);
  const lineOf = (node: Node) => document.lineAt(node.range[0]);
  const file: Block = { kind: "file", name: "", line: 1, parent: null, marks: [], body: "" };
  const blocks = [file];
  const aliases = new Map<string, string>();

  function chainOf(node: Node): string[] {
    if (node.type === "Identifier") return [aliases.get(node.name) ?? node.name];
    if (node.type === "ThisExpression") return ["this"];
    if (node.type === "CallExpression") return chainOf(node.callee);
    if (node.type === "TaggedTemplateExpression") return chainOf(node.tag);
    if (node.type !== "MemberExpression") return [""];
    return [...chainOf(node.object), textOf(node.property).replace(/["']/g, "")];
  }

  function visit(node: Node, block: Block, runner: string, condition: string | null): void {
    if (node.type === "ImportSpecifier") aliases.set(node.local.name, textOf(node.imported));
    if (node.type === "IfStatement") condition = textOf(node.test);
    if (node.type === "CallExpression") {
      const [root = "", ...members] = chainOf(node.callee);
      const declarer = DECLARERS.get(root);
      const member = members.find((name) => MODIFIERS.has(name));
      const effect = declarer?.effect ?? MODIFIERS.get(member ?? "");
      const [title] = node.arguments;
      const body = node.arguments.findLast((one) => "params" in one);
      const line = lineOf(node);
      const text = [root, ...members].join(".");
      const isTitled = title !== undefined && /^["'`]/.test(textOf(title));
      if (declarer && title && (isTitled || (body && body !== title))) {
        const kind = members.includes("describe") ? "suite" : declarer.kind;
        const name = isTitled ? textOf(title).slice(1, -1) : textOf(title);
        const code = body ? textOf(body).replace(/\s+/g, "") : "";
        const inner: Block = { kind, name, line, parent: block, marks: [], body: code };
        const written = document.line(line);
        const plain = declarer.plain
          ? written.replace(root, declarer.plain)
          : written.replace(`.${member ?? ""}`, "");
        const suggestion = body && plain !== written ? plain : undefined;
        if (effect) inner.marks.push({ effect, text, line, condition: null, suggestion });
        inner.marks.push(...node.arguments.flatMap(optionMarks));
        blocks.push(inner);
        const [parameter] = body && "params" in body ? body.params : [];
        if (body) visit(body, inner, parameter ? textOf(parameter) : "", null);
        return;
      }
      if (effect && members.length === 1 && (declarer ?? [runner, "this"].includes(root))) {
        const given = title && !isTitled && textOf(title) !== "true" ? textOf(title) : condition;
        block.marks.push({ effect, text: `${text}()`, line, condition: given });
      }
    }
    for (const key of visitorKeys[node.type] ?? []) {
      for (const child of [node[key as keyof Node] as unknown as Node | null].flat()) {
        if (child) visit(child, block, runner, condition);
      }
    }
  }

  function optionMarks(options: Node): Mark[] {
    if (options.type !== "ObjectExpression") return [];
    return options.properties.flatMap((option) => {
      if (option.type !== "Property") return [];
      const effect = MODIFIERS.get(textOf(option.key));
      const value = textOf(option.value);
      if (!effect || value === "false") return [];
      const condition = option.value.type === "Literal" ? null : value;
      return [{ effect, text: textOf(option), line: lineOf(option), condition }];
    });
  }

  refuseIfTooDeep(document, () => visit(program, file, "", null));
  return { path: document.path, blocks };
}
