import type { Semantics } from "../../syntax/semantics.js";

export const semantics: Semantics = {
  scopes: ["block", "loop", "switch"],
  hoistsDeclarations: false,
  assignmentDeclares: false,
  declaresAfterValue: true,
  receiverParameters: [],
  constructorName: null,
  hasOverloads: false,

  hasSeveralResults: true,
  errorResult: /^(\w+\.)?(err|Err|New\b)/,
  casesFallThrough: false,
  joiningOperators: ["+"],

  loaders: [],
  moduleNameOf: (specifier) => specifier,
  defaultExport: null,
  exportObjects: [],
  globalObjects: [],
  wrappers: null,
  wrappingMethods: [],
};
