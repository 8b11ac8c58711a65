import * as z from "zod/mini";
import { mapping, oneOrMore } from "../settings-yaml.js";
import type { PolicyOrigin } from "./policy.js";

const NOT_A_RULE = "must be a tool and what it may not use, such as Bash(sudo *) or Read(.env)";
const NOT_A_NAME = "must be a name";

const names = oneOrMore(z.string(NOT_A_NAME).check(z.minLength(1, NOT_A_NAME)));

export const baselineSchema = z.partial(
  mapping({
    sandbox: z.boolean("must be true or false"),
    deny: oneOrMore(
      z.string(NOT_A_RULE).check(z.regex(/^(?:[A-Z]\w*\(.+\)|[A-Z]\w*|mcp__\S+)$/, NOT_A_RULE)),
    ),
    "mcp-servers": names,
    skills: names,
  }),
);

/** What one layer of policy asks of agents' settings. Every layer's must hold, so none can loosen another. */
export type Baseline = z.infer<typeof baselineSchema> & { origin: PolicyOrigin };
