import type { TSESTree } from "@typescript-eslint/types";
import { makeNode, type Node, type Span } from "../../../syntax/tree.js";
import { moduleNameOf } from "../files.js";
import type { Lowerers, Lowering } from "./index.js";
import { nameOf } from "./source.js";

export const MODULES: Lowerers = {
  ImportDeclaration: ({ source, specifiers }, span) =>
    importOf(
      span,
      source,
      specifiers.map((each) => [
        each.local.name,
        "imported" in each ? nameOf(each.imported) : "default",
      ]),
    ),
  TSImportEqualsDeclaration: ({ id, moduleReference }, span) =>
    "expression" in moduleReference
      ? importOf(span, moduleReference.expression, [[id.name, "default"]])
      : null,
  ExportAllDeclaration: ({ source }, span) => importOf(span, source, []),
  ExportNamedDeclaration({ source, declaration, specifiers }, span, lowering) {
    if (source) return importOf(span, source, []);
    if (declaration) return makeNode("export", span, { value: lowering.lower(declaration) });
    return exportOf(
      span,
      specifiers.map((each) => [nameOf(each.exported), each.local]),
      lowering,
    );
  },
  ExportDefaultDeclaration: ({ declaration }, span, lowering) =>
    exportOf(span, [["default", declaration]], lowering),
  TSExportAssignment: ({ expression }, span, lowering) =>
    exportOf(span, [["default", expression]], lowering),
};

function importOf(
  span: Span,
  specifier: TSESTree.Node,
  names: [local: string, imported: string][],
): Node {
  const module = moduleNameOf(nameOf(specifier));
  const bindings = names.map(([local, imported]) => ({
    local,
    qualifiedName: imported === "default" ? module : `${module}.${imported}`,
  }));
  return makeNode("import", span, { module, bindings });
}

function exportOf(span: Span, named: [string, TSESTree.Node][], lowering: Lowering): Node {
  const entries = named.map(([name, source]) => {
    const value = lowering.lower(source);
    return makeNode("pair", value, { key: makeNode("literal", value, { value: name }), value });
  });
  return makeNode("export", span, { value: makeNode("record", span, { type: null, entries }) });
}
