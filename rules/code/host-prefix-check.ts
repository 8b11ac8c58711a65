import type { Program } from "../../analysis/syntax/program.js";
import {
  type AffixTest,
  affixTestsOf,
  candidatesOf,
  listBehind,
} from "../../analysis/code/security/affixes.js";
import { wordOf, wordsOf } from "../../analysis/code/security/calls.js";
import { hostileFlowsThrough, isGate } from "../../analysis/code/security/refusals.js";
import { HOLE, outlineOf } from "../../analysis/code/security/text.js";
import { code } from "../../core/prose.js";
import { patternRule } from "./pattern-rule.js";

const DOMAIN = /^([\w-]+\.)+[a-z]{2,}$|^localhost$|^127\.0\.0\.1$/;
const HOST = /\b(host|hostname|origin|netloc|domain)\b/;
const TRUSTED_HOSTS = /\b(allow\w*|trusted|safe)\b.*\b(hosts?|domains?|origins?)\b/;

export const hostPrefixCheck = patternRule({
  id: "code/host-prefix-check",
  title: "A host is trusted by part of its name",
  level: "warn",
  cwe: ["CWE-601", "CWE-918"],
  advisories: ["CVE-2026-24052"],
  fix: "Parse the URL, and compare its whole host name.",
  find: (program) =>
    affixTestsOf(program)
      .filter((test) => isOpenEnded(program, test) && isGate(program, test.call))
      .map(({ call, place }) => {
        const flows = hostileFlowsThrough(program, call);
        const lookalike = place === "end" ? "evil-example.com" : "example.com.evil.invalid";
        return {
          node: call,
          level: flows.length > 0 ? "review" : undefined,
          cwe: flows.some(({ sink }) => sink.weakness === "request")
            ? ["CWE-918", "CWE-601"]
            : undefined,
          advisories: place === "start" ? undefined : [],
          message: `${code(program.textOf(call))} tests only part of the host name, so a test for \`example.com\` also lets ${code(lookalike)} through.`,
        };
      }),
});

function isOpenEnded(program: Program, { place, subject, affix }: AffixTest): boolean {
  const subjectWords = wordsOf(wordOf(subject));
  const isHost = HOST.test(subjectWords);
  if (place === "anywhere" && !isHost && !/\b(url|uri|referr?er)\b/.test(subjectWords))
    return false;
  return candidatesOf(program, affix).some((candidate) => {
    const text = outlineOf(program, candidate);
    const isNamedHost = TRUSTED_HOSTS.test(wordsOf(wordOf(listBehind(program, affix) ?? affix)));
    if (text === HOLE) return isNamedHost && place !== "anywhere";
    const host = text.replace(/^(https?|wss?):\/\//, "");
    if (host === HOLE) return place === "start";
    return DOMAIN.test(host) && (host === text ? isHost || place === "anywhere" : place !== "end");
  });
}
