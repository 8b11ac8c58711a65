import { flowRule } from "./flow-rule.js";

export const unsafeDeserialization = flowRule({
  id: "code/unsafe-deserialization",
  title: "Input is loaded as live objects",
  level: "review",
  cwe: ["CWE-502"],
  fix: "Use a format that holds only data, such as JSON or `yaml.safe_load`.",
  weaknesses: {
    deserialization: { consequence: "This format can name code to run while it is loaded." },
  },
});
