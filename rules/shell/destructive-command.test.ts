import { flaggedScripts, quietScripts } from "../../test/support/shell.js";
import { testRule } from "../../test/support/test-rule.js";
import { destructiveCommand } from "./destructive-command.js";

testRule(destructiveCommand, {
  flagged: {
    ...flaggedScripts(
      "block",
      "echo / | xargs rm -rf",
      "if true; then a=/; b=; rm -rf $a$b; fi",
      "rm -rf ~",
      "sudo rm --recursive --force /*",
      'rm -fr "${HOME}/"',
      "cd / && rm -rf *",
      'find "$HOME" -delete',
      "dd if=/dev/zero of=/dev/sda",
      "d=/usr; rm -r $d/../etc",
    ),
    ...flaggedScripts("review", "git push --force origin main", "rm -rf .git"),
    ...flaggedScripts("warn", 'rm -rf "$BUILD"/*'),
  },
  quiet: quietScripts(
    "git push --force origin gh-pages",
    "npm start &",
    "rm -rf dist node_modules",
    "rm -rf /var/lib/apt/lists/* /tmp/build ~/.cache/tool",
    'rm -rf "${BUILD:?}"/*',
    'd=""; if [ -n "$1" ]; then d=out; fi; rm -rf "$d"/*',
    "find ~ -name '*.pyc' -delete",
    "(cd /; ls); rm -rf *",
  ),
});
