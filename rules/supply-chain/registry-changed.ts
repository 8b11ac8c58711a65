import { sourceOf } from "../../analysis/ecosystems/addresses.js";
import {
  holdsPackageSettings,
  readSettings,
  type Setting,
  settingOf,
} from "../../analysis/ecosystems/settings.js";
import { isWorkflowOrAction } from "../../analysis/workflow/files.js";
import { stepsOf } from "../../analysis/workflow/model.js";
import { readWorkflow } from "../../analysis/workflow/read.js";
import { groupBy } from "../../core/collections.js";
import type { Document } from "../../core/document.js";
import { outsideFixtures } from "../../core/file-roles.js";
import type { Flag } from "../../core/finding.js";
import { findIntroduced } from "../../core/introduced.js";
import { code } from "../../core/prose.js";
import type { FileRule } from "../../core/rule.js";

/** Each matches the `name` of settings whose value says where packages come from or go to. */
const ADDRESSES = [
  /(?:^|[:.])(?:registry|registryurl|npmregistryserver|npmpublishregistry)(?:\.url)?$/,
  /^(?:registries|install\.scopes)\./,
  /^(?:https?)?proxy$/,
  /^(?:tool\.uv\.)?(?:pip\.)?(?:(?:extra)?indexurl|findlinks|index\.url|publishurl)$/,
  /^(?:tool\.(?:poetry|pdm)\.)?source\.url$/,
  /^(?:goproxy|(?:npmconfig|yarn)registry|yarnnpmregistryserver|(?:pip|uv)(?:extra)?indexurl|uv(?:default)?index)$/,
];

const CHECKS_OFF: [name: RegExp, value: RegExp][] = [
  [/^(?:(?:enable)?strictssl|verifystoreintegrity)$|\.verifyssl$/, /^false$/i],
  [
    /^(?:tool\.uv\.)?(?:trustedhost|allowinsecurehost|unsafehttpwhitelist)$/,
    /^(?!localhost|127\.)./,
  ],
  [/^checksumbehavior$/, /^ignore$/],
  [/^gosumdb$/, /^off$/],
  [/^(?:gonosumdb|goinsecure)$/, /^\*$/],
];

/** Publishing and testing use these, and a workflow that does so installs nothing odd. */
const USUAL_IN_WORKFLOWS = /^(?:localhost|127\.|npm\.pkg\.github\.com$|test\.pypi\.org$)/;

/** As variables of a workflow, these mean a container registry or the network as a whole. */
const NOT_FOR_PACKAGES = /^(?:registry|(?:https?)?proxy)$/;

export const registryChanged: FileRule = {
  id: "supply-chain/registry-changed",
  title: "Package registry changed",
  level: "review",
  fix: "Check who runs this registry. If it is only a mirror for one machine, keep it out of the repository.",
  cwe: ["CWE-829"],
  appliesTo: outsideFixtures((path) => holdsPackageSettings(path) || isWorkflowOrAction(path)),
  checkFile: (edit) => findIntroduced(edit, findRedirects),
};

async function findRedirects(document: Document): Promise<Flag[]> {
  const { path } = document;
  const settings = isWorkflowOrAction(path)
    ? await settingsInWorkflow(document)
    : await readSettings(document);
  const flags = settings.flatMap((setting) => [
    ...flagAddress(setting, path),
    ...flagCheckOff(setting, path),
  ]);
  return [...groupBy(flags, ({ content }) => content).values()].map(([first]) => first);
}

async function settingsInWorkflow(document: Document): Promise<Setting[]> {
  const steps = stepsOf(await readWorkflow(document)).map(({ step }) => step);
  const blocks = new Set(
    steps.flatMap(({ env, inputs, uses }) =>
      uses?.name === "actions/setup-node" ? [...env, inputs] : env,
    ),
  );
  return [...blocks]
    .flatMap((block) => [...block])
    .map(([key, { scalar, line }]) => settingOf(key, String(scalar), line))
    .filter(({ name }) => !NOT_FOR_PACKAGES.test(name))
    .filter(({ value }) => !USUAL_IN_WORKFLOWS.test(sourceOf(value)?.name ?? ""));
}

function flagAddress({ key, name, value, line }: Setting, path: string): Flag[] {
  if (!ADDRESSES.some((pattern) => pattern.test(name))) return [];
  return value.split(/[\s,|]+/).flatMap((address) => {
    const source = sourceOf(address);
    if (!source || source.isPublicRegistry) return [];
    const isPublishing = name.includes("publish");
    const effect = isPublishing
      ? "Releases, and the token that publishes them, will go there."
      : "Whoever runs it decides what code is installed, and may be sent registry tokens.";
    const isForAll = !/^@|scopes\.|^registries\.@/.test(name);
    return {
      path,
      line,
      message: `${code(key)} now points to ${code(source.name)}${source.isEncrypted ? "" : ", without encryption"}. ${effect}`,
      content: JSON.stringify([source.name, source.isEncrypted, isPublishing, isForAll]),
    };
  });
}

function flagCheckOff({ key, name, value, line }: Setting, path: string): Flag[] {
  if (!CHECKS_OFF.some(([names, values]) => names.test(name) && values.test(value))) return [];
  return [
    {
      path,
      line,
      message: `${code(`${key}=${value}`)} stops checking that packages come from where they should, so anyone on the network path can swap them.`,
      fix: "Keep the check on. For a private certificate, add its authority on the machines that need it.",
      content: `${name}=${value}`,
      cwe: ["CWE-494"],
    },
  ];
}
