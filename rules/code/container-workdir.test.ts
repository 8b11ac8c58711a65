import { file } from "../../test/support/code-samples.js";
import { testRule } from "../../test/support/test-rule.js";
import { containerWorkdir } from "./container-workdir.js";

testRule(containerWorkdir, {
  flagged: {
    WORKDIR: {
      after: file("Dockerfile", "FROM scratch", "WORKDIR /proc/self/fd/7"),
      finds: { level: "block", line: 2 },
    },
    "a folder reached in two steps": {
      after: file("ci.dockerfile", "workdir /proc/self", "workdir fd/7"),
      finds: { line: 2 },
    },
  },
  quiet: {
    "logging to a descriptor": {
      after: file("Dockerfile", "WORKDIR /app", "RUN ln -s /proc/self/fd/1 out.log"),
    },
  },
});
