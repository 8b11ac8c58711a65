import * as z from "zod/mini";
import { LEVELS } from "../levels.js";
import { RULE_FAMILIES } from "../rule.js";
import { choice, glob, mapping, oneOrMore } from "../settings-yaml.js";

const RULE_ID = new RegExp(`^(${RULE_FAMILIES.join("|")})/[a-z0-9][a-z0-9._-]*$`);
const NOT_A_RULE_ID = "must be a rule id, such as scope/forbidden-path (remit rules lists them)";
const NO_REASON = "must say why the finding is acceptable";

const ruleId = z.string(NOT_A_RULE_ID).check(z.toLowerCase(), z.regex(RULE_ID, NOT_A_RULE_ID));

const waiver = mapping({
  rule: ruleId,
  path: glob,
  reason: z.string(NO_REASON).check(z.trim(), z.minLength(1, NO_REASON)),
  expires: z.optional(z.iso.date("must be a date, such as 2027-06-30")),
});

export const policySchema = z.partial(
  mapping({
    mode: choice(["advisory", "enforce"]),
    "fail-on": choice(["block", "review"]),
    unattributed: choice(["blocking-only", "full", "skip"]),
    "solo-maintainer": z.boolean("must be true or false"),
    scope: z.partial(mapping({ forbid: oneOrMore(glob) })),
    rules: z.record(ruleId, choice(["off", ...LEVELS]), "must map rule ids to levels"),
    waivers: z.array(waiver, "must be a list"),
  }),
);

export type PolicySettings = z.infer<typeof policySchema>;
