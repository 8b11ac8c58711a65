import { file, goHandler } from "../../test/support/code-samples.js";
import { testRule } from "../../test/support/test-rule.js";
import { websocketAnyOrigin } from "./websocket-any-origin.js";

testRule(websocketAnyOrigin, {
  flagged: {
    ws: {
      after: file(
        "a.js",
        'import { WebSocketServer } from "ws";',
        "new WebSocketServer({ port: 9000 });",
      ),
      finds: { advisories: ["CVE-2025-52882"] },
    },
    "a Go check that passes all": {
      after: goHandler(
        "upgrader := websocket.Upgrader{CheckOrigin: func(r *http.Request) bool { return true }}",
      ),
      finds: { level: "warn" },
    },
  },
  quiet: {
    "a check of the origin": {
      after: file(
        "a.js",
        'import { WebSocketServer } from "ws";',
        "new WebSocketServer({ port: 9000, verifyClient: ({ origin }) => origin === SITE });",
      ),
    },
    "a test server": {
      before: file("test/a.js", 'import { WebSocketServer } from "ws";'),
      after: file(
        "test/a.js",
        'import { WebSocketServer } from "ws";',
        "new WebSocketServer({ port: 0 });",
      ),
    },
  },
});
