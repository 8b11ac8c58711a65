import { flowRule } from "./flow-rule.js";

export const commandInjection = flowRule({
  id: "code/command-injection",
  title: "Input reaches a shell command",
  level: "review",
  cwe: ["CWE-78", "CWE-77"],
  advisories: ["CVE-2025-53107", "CVE-2025-53355", "CVE-2025-49596", "CVE-2025-6514"],
  fix: "Run a fixed program with a list of arguments, and no shell.",
  weaknesses: {
    shell: {
      consequence: "Whoever controls it can run a command of their own.",
      advisoriesFor({ source, sinkLabel }) {
        if (source === "tool") return ["CVE-2025-53107", "CVE-2025-53355"];
        return source === "request" && /spawn|StdioClientTransport/.test(sinkLabel)
          ? ["CVE-2025-49596"]
          : [];
      },
    },
    opener: {
      consequence: "The system's opener starts programs as well as web pages.",
      fix: "Parse it as a URL first, and refuse all but `http:` and `https:`.",
      advisoriesFor: () => ["CVE-2025-6514"],
    },
  },
});
