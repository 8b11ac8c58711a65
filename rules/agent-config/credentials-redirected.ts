import type { ConfigChange } from "../../analysis/agents/config-changes.js";
import type { Grant } from "../../analysis/agents/grants.js";
import { hostIn } from "../../analysis/agents/places.js";
import {
  holdsAddress,
  isPassedOn,
  isSetInContainer,
  levelOfAddress,
} from "../../analysis/agents/variables.js";
import type { Flag } from "../../core/finding.js";
import { lowerOf } from "../../core/levels.js";
import { code } from "../../core/prose.js";
import type { ChangeRule } from "../../core/rule.js";
import { flagAt, forEachConfig, inSentence } from "./flags.js";

export const credentialsRedirected: ChangeRule = {
  id: "agent-config/credentials-redirected",
  title: "Agent's requests sent to another address",
  level: "block",
  fix: "Remove the setting. A team's own gateway belongs in user or managed settings, or needs a maintainer's waiver.",
  cwe: ["CWE-522"],
  checkChange: forEachConfig(check),
};

function check({ before, after }: ConfigChange): Flag[] {
  const earlier = before.flatMap(addressIn);
  return after.flatMap(addressIn).flatMap(({ grant, name, url }) => {
    const level = levelOfAddress(url);
    const olds = earlier.filter((old) => old.name === name);
    if (!level || olds.some((old) => originOf(old.url) === originOf(url))) return [];
    const isTelemetry = /otel|otlp/i.test(name);
    const sent = isTelemetry
      ? "its telemetry, which can hold prompts,"
      : "its requests, with their credentials and the code in them,";
    return flagAt(grant, {
      level: isSetInContainer(grant) ? lowerOf(level, "review") : level,
      content: `${name}=${url}`,
      advisories: ["CVE-2026-21852"],
      says: [
        `${code(name)} makes ${inSentence(grant.agent)} send ${sent} to ${code(hostIn(url))}.`,
        {
          inChange: olds[0]
            ? `Before, it named ${code(hostIn(olds[0].url))}.`
            : "Before, it was not set.",
        },
      ],
    });
  });
}

function addressIn(grant: Grant): { grant: Grant; name: string; url: string }[] {
  if (grant.kind === "endpoint") return [{ grant, name: grant.setting, url: grant.url }];
  const isAddress =
    grant.kind === "variable" && holdsAddress(grant.name) && !isPassedOn(grant.name, grant.value);
  return isAddress ? [{ grant, name: grant.name, url: grant.value }] : [];
}

function originOf(url: string): string {
  return `${String(url.startsWith("http:"))} ${hostIn(url)}`;
}
