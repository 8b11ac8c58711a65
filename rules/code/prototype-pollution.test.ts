import { BODY_LINE, expressRoute, libraryFunction } from "../../test/support/code-samples.js";
import { testRule } from "../../test/support/test-rule.js";
import { prototypePollution } from "./prototype-pollution.js";

testRule(prototypePollution, {
  flagged: {
    "a deep merge": {
      after: libraryFunction(
        "for (const key in input) {",
        '  if (typeof input[key] === "object") run(input[key], target[key]);',
        "  else target[key] = input[key];",
        "}",
      ),
      finds: { level: "warn" },
    },
    "a merge that tests only its source": {
      after: libraryFunction(
        "for (const key in input) {",
        "  if (!input.hasOwnProperty(key)) continue;",
        '  if (typeof input[key] === "object") run(input[key], target[key]);',
        "  else target[key] = input[key];",
        "}",
      ),
      finds: { level: "warn" },
    },
    "a walk along a path": {
      after: libraryFunction(
        "let node = target;",
        'for (const key of input.split(".")) node = node[key] ??= {};',
      ),
      finds: { level: "warn" },
    },
    "a nested write from a request": {
      after: expressRoute("settings[req.body.group][req.body.name] = req.body.value;"),
      finds: { level: "review", line: BODY_LINE },
    },
    "a removed key test": {
      before: libraryFunction(
        "for (const key in input) {",
        '  if (key === "__proto__") continue;',
        '  if (typeof input[key] === "object") run(input[key], target[key]);',
        "  else target[key] = input[key];",
        "}",
      ),
      after: libraryFunction(
        "for (const key in input) {",
        '  if (typeof input[key] === "object") run(input[key], target[key]);',
        "  else target[key] = input[key];",
        "}",
      ),
      finds: { level: "review" },
    },
  },
  quiet: {
    "a key test": {
      after: libraryFunction(
        "for (const key in input) {",
        '  if (key === "__proto__" || key === "constructor") continue;',
        '  if (typeof input[key] === "object") run(input[key], target[key]);',
        "  else target[key] = input[key];",
        "}",
      ),
    },
    "a list of refused keys": {
      after: libraryFunction(
        "for (const key in input) {",
        '  if (["__proto__", "constructor"].includes(key)) continue;',
        '  if (typeof input[key] === "object") run(input[key], target[key]);',
        "  else target[key] = input[key];",
        "}",
      ),
    },
    "a flat copy": {
      after: libraryFunction("for (const key in input) target[key] = input[key];"),
    },
    "a grid": {
      after: libraryFunction("for (let i = 0; i < 3; i++) target[i][i] = input;"),
    },
    "a table with no prototype": {
      after: expressRoute(
        "const groups = Object.create(null);",
        "groups[req.body.group][req.body.name] = 1;",
      ),
    },
  },
});
