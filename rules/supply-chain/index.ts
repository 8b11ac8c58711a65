import type { Rule } from "../../core/rule.js";
import { compromisedRelease } from "./compromised-release.js";
import { flawedRelease } from "./flawed-release.js";
import { installHook } from "./install-hook.js";
import { installScriptEdited } from "./install-script-edited.js";
import { installScript } from "./install-script.js";
import { lockfileSource } from "./lockfile-source.js";
import { lookalikeName } from "./lookalike-name.js";
import { outsideRegistry } from "./outside-registry.js";
import { registryChanged } from "./registry-changed.js";

export const supplyChainRules: Rule[] = [
  installScript,
  installScriptEdited,
  installHook,
  registryChanged,
  lockfileSource,
  outsideRegistry,
  lookalikeName,
  compromisedRelease,
  flawedRelease,
];
