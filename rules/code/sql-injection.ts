import { flowRule } from "./flow-rule.js";

export const sqlInjection = flowRule({
  id: "code/sql-injection",
  title: "Input becomes part of a query",
  level: "review",
  cwe: ["CWE-89"],
  fix: "Put a placeholder in the query and pass the value beside it. Choose a table or column from a fixed list.",
  weaknesses: {
    sql: { consequence: "Whoever controls it can change what the query does." },
    nosql: {
      consequence:
        "If it arrives as an object, such as `{ $ne: null }`, it is read as an operator.",
      cwe: ["CWE-943"],
      fix: "Convert the value to a string, or wrap it in `{ $eq: value }`.",
      highestLevel: "warn",
    },
  },
});
