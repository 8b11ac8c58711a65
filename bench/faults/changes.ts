// The changes that pull requests make. A flagged one always has the same single finding, so that a
// decision on it holds from push to push.
import type { Files } from "../../test/stand-in/index.js";

export interface Change {
  flagged: Files;
  clean: Files;
}

const NET_PATH = "src/net.js";

function exporting(...names: string[]): string {
  return names.map((name) => `export const ${name} = () => "${name}";\n`).join("");
}

export const BASE_FILES: Files = {
  [NET_PATH]: exporting("connect", "retry", "spare"),
  "src/app.js": 'import { connect, retry } from "./net.js";\n\nconnect();\nretry();\n',
};

export const FORBIDDEN_EDIT: Change = {
  flagged: { "infra/queue.yml": "replicas: 4\n" },
  clean: {},
};

/** Only the archive tells whether an unchanged file uses the export. Without it, the check is neutral. */
export const REMOVED_EXPORT: Change = {
  flagged: { [NET_PATH]: exporting("connect", "spare") },
  clean: { [NET_PATH]: exporting("connect", "retry") },
};
