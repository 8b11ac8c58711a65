import { hostIn, isUnder } from "../../analysis/agents/places.js";
import { parseJson } from "../../analysis/config/json.js";
import type { Document } from "../../core/document.js";
import { isLockfile } from "../../core/file-kinds.js";
import type { Flag } from "../../core/finding.js";
import { findIfReadable, findIntroduced } from "../../core/introduced.js";
import { code } from "../../core/prose.js";
import type { ChangeRule, RuleContext } from "../../core/rule.js";
import { flagSwitch, forEachConfig, loosened } from "./flags.js";

export const remoteSchema: ChangeRule = {
  id: "agent-config/remote-schema",
  title: "Schema address that can carry data out",
  level: "review",
  fix: "Name the schema at its publisher's plain address, or keep a copy in the repository.",
  cwe: ["CWE-200"],
  advisories: ["CVE-2025-49150"],
  checkChange: async (context) =>
    (await Promise.all([checkSetting(context), checkFiles(context)])).flat(),
};

const SCHEMA_HOSTS = [
  "json-schema.org",
  "schemastore.org",
  "raw.githubusercontent.com",
  "unpkg.com",
  "jsdelivr.net",
  "schema.management.azure.com",
];
/** A query with a value, or a long run of letters and digits such as encoded data makes. */
const CARRIES_DATA = /\?[^=]*=.|\?.{16}|[/.](?=[A-Za-z+=]{0,40}\d)[A-Za-z\d+=]{32}/;
const SCHEMA_LINE = /"\$schema"\s*:\s*"([^"]*)"/;

const checkSetting = forEachConfig((change) =>
  loosened(change, "schema").map((item) => ({
    ...flagSwitch(item, change),
    fix: "Remove the setting.",
  })),
);

async function checkFiles(context: RuleContext): Promise<Flag[]> {
  const files = context.change.files.filter(
    ({ head }) => head && /\.jsonc?$/i.test(head.path) && !isLockfile(head.path),
  );
  const flags = files.map((file) =>
    context.attempt(file.path, async () =>
      findIntroduced(await context.readSides(file), (document) =>
        // A file that does not parse is needed only if it seems to name such an address.
        mayCarryData(SCHEMA_LINE.exec(document.text)?.[1] ?? "")
          ? findSchema(document)
          : findIfReadable(document, findSchema),
      ),
    ),
  );
  return (await Promise.all(flags)).flat();
}

function mayCarryData(url: string): boolean {
  return (
    /^https?:/i.test(url) &&
    !isUnder(hostIn(url), SCHEMA_HOSTS) &&
    CARRIES_DATA.test(url.slice(0, 2000))
  );
}

function findSchema(document: Document): Flag[] {
  const node = document.text.includes("$schema") ? parseJson(document).get("$schema") : undefined;
  const url = node?.text ?? "";
  if (!node || !mayCarryData(url)) return [];
  const message = `Editors fetch this file's schema from ${code(hostIn(url))} as soon as it is opened, and the address holds a query or a long token that can carry data there.`;
  return [{ path: document.path, line: node.line, content: url, message }];
}
