import { flowRule } from "./flow-rule.js";

export const prototypePollution = flowRule({
  id: "code/prototype-pollution",
  title: "Input chooses the keys of a nested write",
  level: "review",
  cwe: ["CWE-1321"],
  fix: "Skip the keys `__proto__`, `constructor` and `prototype`, or keep the data in a `Map`.",
  weaknesses: {
    key: { consequence: "The key `__proto__` leads to the prototype that all objects share." },
  },
});
