import { code } from "../../../core/prose.js";
import { parseLines } from "../../config/lines.js";
import type { Adapter, Draft, Reader } from "../adapter.js";
import { isEverything } from "../patterns.js";
import { holdsSecrets } from "../places.js";
import { permission } from "../readers/permissions.js";
import { textOf } from "../readers/values.js";

const FILES: Record<string, string[]> = {
  Cursor: [".cursorignore"],
  "Gemini CLI": [".geminiignore"],
  Devin: [".devinignore", ".codeiumignore", ".windsurfignore"],
  Kiro: [".kiroignore"],
  "Roo Code": [".rooignore"],
  Cline: [".clineignore"],
  "Qwen Code": [".qwenignore"],
  Junie: [".aiignore"],
  Aider: [".aiderignore"],
};

const PRIVATE_DATA =
  /(?<![a-z])(?:private|confidential|prod(?:uction)?|customers?|backups?|dumps?|keys|certs)(?![a-z])/i;

/** Most patterns only keep build output out of the agent's way. Those about secrets protect. */
const ignorePattern: Reader = ({ node }): Draft[] => {
  const written = textOf(node);
  const glob = written.replace(/^!/, "");
  if (!holdsSecrets(glob) && !PRIVATE_DATA.test(glob) && !isEverything(glob)) return [];
  if (glob === written) return [permission("deny", "read", asPattern(glob), written, node)];
  const effect = `may read ${code(glob)}, whatever other patterns say`;
  return [
    { kind: "opening", area: "guard", level: "review", isListed: true, value: written, effect },
  ];
};

/** As in `.gitignore`, a name without a slash matches at any depth. */
function asPattern(glob: string): string {
  const name = glob.replace(/\/\**$/, "");
  return /^[^*/][^/]*$/.test(name) ? `**/${name}` : name;
}

export const IGNORE_FILES = Object.entries(FILES).map(([agent, files]): Adapter => {
  const cited = agent === "Cursor" ? ["CVE-2025-64110"] : [];
  return {
    agent,
    files,
    parse: parseLines,
    settings: { "*": ignorePattern },
    advisories: { permission: cited, opening: cited },
  };
});
