import { testRule } from "../../test/support/test-rule.js";
import { CHECKOUT, uses, workflow } from "../../test/support/workflow.js";
import { tokenInArtifact } from "./token-in-artifact.js";

const upload = (path: string) => uses("actions/upload-artifact@v4", `path: ${path}`);
const job = (...steps: string[]) => ({ after: workflow("push", ...steps) });

testRule(tokenInArtifact, {
  flagged: {
    "the workspace": {
      ...job(CHECKOUT, ...upload("${{ github.workspace }}/")),
      finds: { line: 9 },
    },
    "an archive of it": {
      ...job(CHECKOUT, "- run: tar czf /tmp/all.tgz .", ...upload("/tmp/all.tgz")),
      finds: { line: 7 },
    },
  },
  quiet: {
    "a build folder": job(CHECKOUT, ...upload("dist/**")),
    "an archive of a build folder": job(
      CHECKOUT,
      "- run: tar czf a.tgz -C dist . && cd dist && zip -r ../a.zip .",
      ...upload("a.*"),
    ),
    "an archive without .git": job(
      CHECKOUT,
      "- run: tar --exclude=.git -czf /tmp/a.tgz .",
      ...upload("/tmp/a.tgz"),
    ),
    "a checkout that keeps no token": job(
      ...uses("actions/checkout@v4", "persist-credentials: false"),
      ...upload("."),
    ),
    "a checkout that keeps it elsewhere": job("- uses: actions/checkout@v6", ...upload(".")),
  },
});
