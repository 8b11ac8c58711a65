import { flaggedScripts, quietScripts } from "../../test/support/shell.js";
import { testRule } from "../../test/support/test-rule.js";
import { disguisedCommand } from "./disguised-command.js";

testRule(disguisedCommand, {
  flagged: {
    ...flaggedScripts(
      "review",
      "/???/d?te",
      "echo ZGF0ZQ== | base64 -d | sh",
      'echo "$STEP" | base64 -d | bash',
      "cat${IFS}notes.txt",
      "d'at'e",
      "$'\\x64ate'",
      'echo "${greeting@P}"',
      "rg --pre ./convert needle",
    ),
  },
  quiet: quietScripts(
    "scripts\\build",
    'echo "$ICON" | base64 -d > icon.png',
    "IFS=$'\\n\\t'; old=$IFS; IFS=, read -r a b; IFS=$old",
    'echo "${name:-world}" "${!names[@]}" "${name@Q}"',
    "printf '\\033[1m%s\\n' done",
    "\\rm notes.txt",
    "rg --pretty needle",
  ),
});
