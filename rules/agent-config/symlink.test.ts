import { CLAUDE, denying, saying } from "../../test/support/agent-config.js";
import { testRule } from "../../test/support/test-rule.js";
import { json } from "../../test/support/text.js";
import { symlink } from "./symlink.js";

const link = (path: string, target: string) => ({ after: { [path]: { symlink: target } } });

testRule(symlink, {
  flagged: {
    "instructions from outside": {
      ...link("CLAUDE.md", "../notes.md"),
      finds: { level: "block", line: null },
    },
    "a settings folder from outside": {
      ...link(".claude", "/tmp/shared"),
      finds: { level: "block" },
    },
    "an absolute path": { ...link("docs/data", "/var/data"), finds: saying("`/var/data`") },
    "a way out through another link": {
      before: { "a/top": { symlink: ".." } },
      ...link("b", "a/top/../x"),
      finds: saying("`../x`"),
    },
    "a link that leaves once it is moved": {
      before: { "a/b/c": { symlink: "../../x" } },
      renamed: { c: "a/b/c" },
      finds: { path: "c" },
    },
    "git's folder": { ...link("a", ".GIT/hooks"), finds: { level: "block" } },
    "an untracked secret": { ...link("docs/notes.txt", "../.env"), finds: saying("`.env`") },
    "a denied file": {
      before: { [CLAUDE]: json(denying("Read(./private/**)")), "private/a.csv": "" },
      ...link("a.csv", "private/a.csv"),
      finds: saying("`Read(./private/**)`"),
    },
  },
  quiet: {
    "a link between packages": link("packages/a/lib", "../b/lib"),
    "a shared .env": link("apps/web/.env", "../../.env"),
    "a tracked folder about secrets": {
      before: { "src/secrets/a.ts": "" },
      ...link("lib", "src/secrets"),
    },
    "an old link that is renamed": { before: { a: { symlink: "/var/data" } }, renamed: { b: "a" } },
  },
});
