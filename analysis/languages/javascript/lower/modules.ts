import type ts from "typescript";
import { moduleNameOf } from "../files.js";
import { SyntaxKind } from "../parser.js";
import { type ImportBinding, makeNode, type Node, type Span } from "../../../syntax/tree.js";
import type { Lowerers, Lowering } from "./index.js";
import { modifierOf, nameOf, startAfter } from "./source.js";

export const MODULES: Lowerers = {
  [SyntaxKind.ImportDeclaration]: importOf,
  [SyntaxKind.ImportEqualsDeclaration]: importEqualsOf,
  [SyntaxKind.ExportDeclaration]: exportListOf,
  [SyntaxKind.ExportAssignment]: ({ expression }: ts.ExportAssignment, span, lowering) =>
    exportsOf(span, [["default", lowering.lower(expression)]]),
};

export function isExported(source: ts.Statement): boolean {
  return modifierOf(source, SyntaxKind.ExportKeyword) !== undefined;
}

/** TypeScript keeps `export` and `default` inside a declaration. Here they stand around it. */
export function exportOf(source: ts.Statement, lowering: Lowering): Node {
  const exportWord = modifierOf(source, SyntaxKind.ExportKeyword) ?? source;
  const defaultWord = modifierOf(source, SyntaxKind.DefaultKeyword);
  const { end } = source;
  const span = { start: lowering.spanOf(exportWord).start, end };
  const start = startAfter(defaultWord ?? exportWord, lowering);
  const value = lowering.lower(source, { start, end });
  return defaultWord ? exportsOf(span, [["default", value]]) : makeNode("export", span, { value });
}

function exportListOf(source: ts.ExportDeclaration, span: Span, lowering: Lowering): Node {
  const { moduleSpecifier, exportClause } = source;
  if (moduleSpecifier)
    return makeNode("import", span, { module: moduleOf(moduleSpecifier), bindings: [] });
  const elements = exportClause?.kind === SyntaxKind.NamedExports ? exportClause.elements : [];
  return exportsOf(
    span,
    elements.map(({ name, propertyName }) => [name.text, lowering.lower(propertyName ?? name)]),
  );
}

function exportsOf(span: Span, named: [name: string, value: Node][]): Node {
  const entries = named.map(([name, value]) =>
    makeNode("pair", value, { key: makeNode("literal", value, { value: name }), value }),
  );
  return makeNode("export", span, { value: makeNode("record", span, { type: null, entries }) });
}

function importOf({ moduleSpecifier, importClause }: ts.ImportDeclaration, span: Span): Node {
  const module = moduleOf(moduleSpecifier);
  const binding = (local: ts.Identifier, imported = "default"): ImportBinding => ({
    local: local.text,
    qualifiedName: imported === "default" ? module : `${module}.${imported}`,
  });
  const { name, namedBindings } = importClause ?? {};
  const bindings = name ? [binding(name)] : [];
  if (namedBindings?.kind === SyntaxKind.NamespaceImport) {
    bindings.push(binding(namedBindings.name));
  } else {
    for (const each of namedBindings?.elements ?? [])
      bindings.push(binding(each.name, (each.propertyName ?? each.name).text));
  }
  return makeNode("import", span, { module, bindings });
}

function importEqualsOf(source: ts.ImportEqualsDeclaration, span: Span): Node | null {
  const { name, moduleReference } = source;
  if (moduleReference.kind !== SyntaxKind.ExternalModuleReference) return null;
  const module = moduleOf(moduleReference.expression);
  const bindings = [{ local: name.text, qualifiedName: module }];
  return makeNode("import", span, { module, bindings });
}

function moduleOf(specifier: ts.Expression): string {
  return moduleNameOf(nameOf(specifier));
}
