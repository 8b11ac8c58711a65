import { flowRule } from "./flow-rule.js";

export const symlinkEscape = flowRule({
  id: "code/symlink-escape",
  title: "A path check does not follow links",
  level: "warn",
  cwe: ["CWE-59"],
  advisories: ["CVE-2025-53109"],
  fix: "Make the check on the real path: `fs.realpath`, `Path.resolve` or `filepath.EvalSymlinks`.",
  weaknesses: {
    link: {
      consequence:
        "Only the path's text is tested, so a link inside the folder can lead out of it.",
      highestLevel: "warn",
      advisoriesFor: () => ["CVE-2025-53109"],
    },
  },
});
