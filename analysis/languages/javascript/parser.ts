// All that Remit uses of TypeScript. The build leaves out the rest, and this loads only on demand.
import ts from "typescript";

export const {
  createSourceFile,
  forEachChild,
  JSDocParsingMode,
  NodeFlags,
  ScriptTarget,
  SyntaxKind,
  tokenToString,
} = ts;
