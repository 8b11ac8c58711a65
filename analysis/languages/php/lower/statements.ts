import { type Lowerers, partsOf, spanOf } from "../../../syntax/tree-sitter/lowering.js";
import type { SyntaxNode } from "../../../syntax/tree-sitter/parse.js";
import {
  makeAssign,
  makeLoop,
  makeNode,
  type Node,
  type NodeOf,
  type Span,
} from "../../../syntax/tree.js";
import { construct } from "./expressions.js";
import { fileOf, withDots } from "./file.js";
import { importsOf } from "./imports.js";
import { field, first, lower, optional, parts, ifChain } from "./lowering.js";

const IDLE = ["php_tag", "empty_statement", "comment"];

export const STATEMENTS: Lowerers = {
  compound_statement: blockOf,
  colon_block: blockOf,
  else_clause: (source) => field(source, "body"),
  expression_statement(source, span) {
    const value = first(source);
    if (fileOf(source).tags.get(span.start) === "<?=") {
      const isRun = partsOf(source)[0]?.type === "sequence_expression" && value.kind === "list";
      return echoOf(source, span, isRun ? value.items : [value]);
    }
    const isExit = value.kind === "name" && /^(die|exit)$/.test(value.name);
    return isExit ? construct(value.name, span, []) : value;
  },
  echo_statement(source, span) {
    const [run] = partsOf(source);
    return echoOf(source, span, parts(run?.type === "sequence_expression" ? run : source));
  },
  exit_statement: (source, span) => construct("exit", span, parts(source)),
  unset_statement: (source, span) => construct("unset", span, parts(source)),
  return_statement: (source, span) => makeNode("return", span, { value: parts(source)[0] ?? null }),
  break_statement: (_, span) => makeNode("jump", span, { keyword: "break" }),
  continue_statement: (_, span) => makeNode("jump", span, { keyword: "continue" }),
  goto_statement: opaque,
  named_label_statement: opaque,
  declare_directive: opaque,
  global_declaration: (source, span) =>
    makeNode("other", span, { type: "global_statement", children: parts(source) }),
  static_variable_declaration: (source, span) =>
    makeAssign(span, field(source, "name"), optional(source, "value")),

  if_statement: ifChain((clause) => field(clause, "body")),
  while_statement: whileLoop,
  do_statement: whileLoop,
  for_statement(source, span) {
    const body = source.childrenForFieldName("body").filter(({ isNamed }) => isNamed);
    return makeLoop(span, body.length === 1 ? field(source, "body") : blockAt(span, body), {
      setup: optional(source, "initialize"),
      test: optional(source, "condition"),
      update: optional(source, "update"),
    });
  },
  foreach_statement: forEach,
  switch_statement: switchOf,
  match_expression: switchOf,
  try_statement(source, span) {
    const clauses = (type: string) => partsOf(source).filter((clause) => clause.type === type);
    return makeNode("try", span, {
      body: field(source, "body"),
      handlers: clauses("catch_clause").map(handlerOf),
      otherwise: null,
      finalizer: clauses("finally_clause").map((clause) => field(clause, "body"))[0] ?? null,
    });
  },
};

export function statementsOf(block: SyntaxNode | null): Node[] {
  return block?.namedChildren.flatMap(statementOf) ?? [];
}

export function bodyOf(source: SyntaxNode): NodeOf<"block"> {
  const body = source.childForFieldName("body");
  const span = body ? spanOf(body) : { start: source.endIndex, end: source.endIndex };
  return makeNode("block", span, { body: statementsOf(body) });
}

function statementOf(source: SyntaxNode): Node[] {
  switch (source.type) {
    case "text":
      return source.text.trim() === "" ? [] : [markupOf(source)];
    case "text_interpolation":
      return source.namedChildren.filter(({ type }) => type === "text").flatMap(statementOf);
    case "namespace_use_declaration":
      return importsOf(source);
    case "namespace_definition": {
      const namespace = withDots(source.childForFieldName("name")?.text ?? "");
      return source.childForFieldName("body") ? [{ ...bodyOf(source), namespace }] : [];
    }
    case "const_declaration":
      return partsOf(source).flatMap((element) => {
        const [name, value = null] = element.type === "const_element" ? parts(element) : [];
        return name ? makeAssign(spanOf(element), name, value, { declares: "const" }) : [];
      });
    case "function_static_declaration":
      return parts(source);
    default:
      return IDLE.includes(source.type) ? [] : [lower(source)];
  }
}

/** What is printed in the middle of markup fills a hole in it, as the values of a tagged template do. */
function echoOf(source: SyntaxNode, span: Span, args: Node[]): Node {
  const call = construct("echo", span, args);
  return fileOf(source).tags.has(span.start) ? { ...call, form: "tag" } : call;
}

/** Text outside the tags is printed. Before the first tag it is only a literal, so prose is no code. */
function markupOf(source: SyntaxNode): Node {
  const span = spanOf(source);
  const text = makeNode("literal", span, { value: source.text });
  return source.parent?.type === "program" ? text : construct("echo", span, [text]);
}

function blockOf(source: SyntaxNode, span: Span): Node {
  return blockAt(span, source.namedChildren);
}

function blockAt(span: Span, statements: SyntaxNode[]): NodeOf<"block"> {
  return makeNode("block", span, { body: statements.flatMap(statementOf) });
}

function opaque({ type }: SyntaxNode, span: Span): Node {
  return makeNode("other", span, { type, children: [] });
}

function whileLoop(source: SyntaxNode, span: Span): Node {
  return makeLoop(span, field(source, "body"), { test: field(source, "condition") });
}

/** The key gets a loop of its own, so that it does not take on what the values hold. */
function forEach(source: SyntaxNode, span: Span): Node {
  const [items, bound] = partsOf(source);
  const body = optional(source, "body") ?? blockAt(span, []);
  if (!items || !bound) return body;
  const [key, value] = bound.type === "pair" ? parts(bound) : [null, lower(bound)];
  // What holds statements is not lowered twice, or nested loops would double the tree each time.
  const over = key && !items.text.includes("{") ? lower(items) : null;
  const setup = key && makeLoop(key, blockAt(key, []), { target: key, over, isOverKeys: true });
  return makeLoop(span, body, { setup, target: value, over: lower(items) });
}

function switchOf(source: SyntaxNode, span: Span): Node {
  const cases = partsOf(source.childForFieldName("body")).map((clause) => {
    const head = clause.childForFieldName("value");
    const listed = clause.childForFieldName("conditional_expressions");
    const rest = clause.namedChildren.filter(({ id }) => id !== head?.id && id !== listed?.id);
    const body = blockAt(
      { start: rest[0]?.startIndex ?? clause.endIndex, end: clause.endIndex },
      rest,
    );
    return makeNode("case", spanOf(clause), { tests: head ? [lower(head)] : parts(listed), body });
  });
  const subject = field(source, "condition");
  // In `match (true)` each case is a condition.
  const isChain = subject.kind === "literal" && subject.value === true;
  return makeNode("switch", span, { subject: isChain ? null : subject, cases });
}

function handlerOf(clause: SyntaxNode): NodeOf<"catch"> {
  return makeNode("catch", spanOf(clause), {
    types: parts(clause.childForFieldName("type")),
    target: optional(clause, "name"),
    body: bodyOf(clause),
  });
}
