import type { Program } from "../../analysis/syntax/program.js";
import { qualifiedNameOf } from "../../analysis/syntax/resolve.js";
import { factsOf } from "../../analysis/code/security/calls.js";
import { type Setting, settingsNamed } from "../../analysis/code/security/settings.js";
import type { Node } from "../../analysis/syntax/tree.js";
import { code } from "../../core/prose.js";
import { lineWith, type Occurrence, patternRule } from "./pattern-rule.js";

/** Each setting, the value that switches checks off, and the one that switches them on. */
const SWITCHES: Record<string, [off: string, on: string]> = {
  rejectUnauthorized: ["false", "true"],
  strictSSL: ["false", "true"],
  NODE_TLS_REJECT_UNAUTHORIZED: ["0", '"1"'],
  InsecureSkipVerify: ["true", "false"],
  PYTHONHTTPSVERIFY: ["0", '"1"'],
  check_hostname: ["false", "True"],
  verify_ssl: ["false", "True"],
  verify_certs: ["false", "True"],
  verify: ["false", "True"],
  ssl: ["false", "True"],
};
const HTTP_CLIENTS =
  /^(requests|httpx|aiohttp|urllib3|boto3|niquests)\b|session|client|^(get|post|put|patch|delete|head|request)$/i;

export const tlsVerificationOff = patternRule({
  id: "code/tls-verification-off",
  title: "TLS certificates are not checked",
  level: "review",
  cwe: ["CWE-295"],
  fix: "Leave the check on. For a private authority, give the client its certificate.",
  mentions: /reject_?Unauthorized|strictSSL|InsecureSkipVerify|verif|check_hostname|CERT_NONE|ssl/i,
  find: (program) => [
    ...settingsNamed(program, new RegExp(`^(${Object.keys(SWITCHES).join("|")})$`)).flatMap(
      (setting) => {
        const [off, on = ""] = SWITCHES[setting.name] ?? [];
        if (String(setting.constant) !== off || !isAboutTls(program, setting)) return [];
        return {
          ...occurrenceOf(program, setting.node),
          identity: setting.name,
          suggestion: lineWith(program, setting.value, on),
        };
      },
    ),
    ...[...program.all("member"), ...program.all("name")]
      .filter((node) =>
        /^ssl\.(CERT_NONE|_create_unverified_context)$/.test(qualifiedNameOf(program, node) ?? ""),
      )
      .filter(
        (node) =>
          program.parentOf(node)?.kind !== "binary" && !program.variableOf(node)?.values.length,
      )
      .filter(
        () =>
          !settingsNamed(program, /^check_hostname$/).some(({ constant }) => constant === false),
      )
      .map((node) => occurrenceOf(program, node)),
  ],
});

/** `verify` and `ssl` mean other things elsewhere. */
function isAboutTls(program: Program, { node, name }: Setting): boolean {
  if (name !== "verify" && name !== "ssl") return true;
  if (program.language.id !== "python") return false;
  if (node.kind === "assign")
    return name === "verify" && /session|client|^s\./i.test(program.textOf(node.target));
  const call = program.parentOf(node);
  if (call?.kind !== "call") return false;
  const facts = factsOf(program, call);
  return name === "ssl"
    ? facts.name.startsWith("aiohttp")
    : HTTP_CLIENTS.test(facts.name) || HTTP_CLIENTS.test(facts.method);
}

function occurrenceOf(program: Program, node: Node): Occurrence {
  return {
    node,
    // Behind a condition, it is the user's own choice.
    level:
      program.enclosing(node, "if") || program.enclosing(node, "conditional") ? "warn" : undefined,
    message: `${code(program.textOf(node))} accepts any certificate, so anyone on the network path can read and change the traffic.`,
  };
}
