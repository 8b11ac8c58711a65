import type { Rule } from "../../core/rule.js";
import { allowWidened } from "./allow-widened.js";
import { autoApproval } from "./auto-approval.js";
import { credentialsRedirected } from "./credentials-redirected.js";
import { denyGap } from "./deny-gap.js";
import { denyRemoved } from "./deny-removed.js";
import { environmentOverride } from "./environment-override.js";
import { guardRemoved } from "./guard-removed.js";
import { hookAdded } from "./hook-added.js";
import { instructionsRedirected } from "./instructions-redirected.js";
import { mcpServerAdded } from "./mcp-server-added.js";
import { mcpServerChanged } from "./mcp-server-changed.js";
import { nestedGit } from "./nested-git.js";
import { pluginEnabled } from "./plugin-enabled.js";
import { remoteSchema } from "./remote-schema.js";
import { sandboxWeakened } from "./sandbox-weakened.js";
import { scriptChanged } from "./script-changed.js";
import { submodule } from "./submodule.js";
import { symlink } from "./symlink.js";
import { toolPath } from "./tool-path.js";

export const agentConfigRules: Rule[] = [
  allowWidened,
  autoApproval,
  credentialsRedirected,
  denyGap,
  denyRemoved,
  environmentOverride,
  guardRemoved,
  hookAdded,
  instructionsRedirected,
  mcpServerAdded,
  mcpServerChanged,
  nestedGit,
  pluginEnabled,
  remoteSchema,
  sandboxWeakened,
  scriptChanged,
  submodule,
  symlink,
  toolPath,
];
