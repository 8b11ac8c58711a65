import { resolve } from "node:path";
import { parseModelFile } from "../analysis/models/custom.js";
import { describeError, RemitError } from "../core/errors.js";
import { checkPolicy } from "../core/policy/check.js";
import { loadPolicy } from "../core/policy/load.js";
import { type Remark, remarkOn } from "../core/policy/remarks.js";
import { withUnixLineEndings } from "../core/prose.js";
import { checkScopeBlocks } from "../core/scope/check.js";
import { listCheckoutPaths } from "../git/checkout-paths.js";
import { RULES } from "../rules/index.js";
import { checkRuleFiles } from "./check-rules.js";
import { type NamedText, policyFileOf } from "./overrides.js";
import { today } from "./today.js";

export interface PolicyCheckRequest {
  repo: string;
  policy?: NamedText;
  /** The organisation's policy, whose locks the other is held to. */
  organisation?: NamedText;
  task?: NamedText;
  /** Custom rules, which are checked too and which the policy may name. */
  ruleFiles?: NamedText[];
  /** Custom models. The path of each says which language it is for. */
  modelFiles?: NamedText[];
  /** Policy files beside the one in force. */
  rivals?: string[];
  /** Links in the place of a folder of rules. */
  links?: string[];
}

export interface PolicyCheck {
  remarks: (Remark & { file: string })[];
  /** Why globs were not tried on any files, if they were not. */
  untried: string | null;
}

const SECOND_POLICY: Remark = {
  line: 1,
  severity: "warning",
  message: "This second policy file is not applied.",
  fix: "Merge it into the other, and delete it.",
};

const LINKED_RULES: Remark = {
  line: 1,
  severity: "error",
  message: "This is a link, which reviews do not follow, so no rule behind it runs.",
  fix: "Commit the rule files themselves.",
};

export async function checkPolicyFiles({
  repo,
  policy,
  organisation,
  task,
  ruleFiles = [],
  modelFiles = [],
  rivals = [],
  links = [],
}: PolicyCheckRequest): Promise<PolicyCheck> {
  let untried: string | null = null;
  const paths = await listCheckoutPaths(repo).catch((error: unknown) => {
    untried = error instanceof RemitError ? error.message : describeError(error);
    return null;
  });
  const layers = [organisation, policy].map((file) => policyFileOf({ policy: file }) ?? null);
  const inherited = loadPolicy(layers.slice(0, 1));
  const forbidden = loadPolicy(layers).forbid.map(({ glob }) => glob);
  const inFile = (file: NamedText | undefined, check: (text: string) => Remark[]) =>
    file
      ? check(withUnixLineEndings(file.text)).map((remark) => ({ ...remark, file: file.name }))
      : [];

  const custom = await checkRuleFiles(ruleFiles.map((file) => ({ ...file, examples: null })));
  const ruleIds = [...RULES.map(({ id }) => id), ...custom.ids];
  const remarks = [
    ...inFile(policy, (text) => checkPolicy(text, { ruleIds, paths, today: today(), inherited })),
    ...rivals.map((file) => ({ ...SECOND_POLICY, file })),
    ...links.map((file) => ({ ...LINKED_RULES, file })),
    ...custom.remarks,
    ...modelFiles.flatMap((file) =>
      inFile(file, (text) => parseModelFile(resolve(file.name), text).problems.map(remarkOn)),
    ),
    ...inFile(task, (text) => checkScopeBlocks(text, { paths, forbidden })),
  ];
  return { remarks, untried };
}
