// The parser is CommonJS. In the bundle, importing it dynamically would give only a default export.
export { parse } from "@typescript-eslint/typescript-estree";
