import type { Document } from "../../core/document.js";
import { oncePerDocument } from "../../core/once-per-document.js";
import type { ConfigNode } from "../config/node.js";
import { refuseIfTooLargeToFollow } from "./budget.js";
import { isWorkflowFile } from "./files.js";
import type { Access, ActionReference, Job, Permissions, Step, Values, Workflow } from "./model.js";

/** Reads a workflow or an action. Throws `UnreadableError` where it is not YAML. */
export const readWorkflow = oncePerDocument(async (document): Promise<Workflow> => {
  const { parseYaml } = await import("../config/yaml.js");
  const root = parseYaml(document);
  refuseIfTooLargeToFollow(document, root);
  return isWorkflowFile(document.path) ? workflowOf(document, root) : actionOf(document, root);
});

interface Inherited {
  permissions: Permissions | null;
  env: Values[];
  shell: string | undefined;
}

function workflowOf(document: Document, root: ConfigNode): Workflow {
  const on = root.get("on");
  const triggers = [
    ...(on?.entries ?? []).map(([event, node]) => ({ event, node })),
    ...listed(on).map((node) => ({ event: node.text ?? "", node })),
  ];
  const permissions = permissionsOf(root.get("permissions"));
  const inherited = { permissions, env: [envOf(root)], shell: defaultShellOf(root) };
  const jobs = (root.get("jobs")?.entries ?? []).map(([id, node]) => jobOf(id, node, inherited));
  return { kind: "workflow", document, root, triggers, permissions, jobs };
}

function actionOf(document: Document, root: ConfigNode): Workflow {
  const runs = root.get("runs");
  const jobs = runs ? [jobOf("runs", runs, { permissions: null, env: [], shell: undefined })] : [];
  return { kind: "action", document, root, triggers: [], permissions: null, jobs };
}

function jobOf(id: string, node: ConfigNode, inherited: Inherited): Job {
  const env = [envOf(node), ...inherited.env];
  const isOnWindows = listed(node.get("runs-on")).some(({ text }) => /^windows/i.test(text ?? ""));
  const shell = defaultShellOf(node) ?? inherited.shell ?? (isOnWindows ? "pwsh" : "bash");
  return {
    id,
    node,
    condition: node.get("if"),
    needs: listed(node.get("needs")).map(({ text }) => text ?? ""),
    permissions: permissionsOf(node.get("permissions")) ?? inherited.permissions,
    env,
    uses: referenceOf(node.get("uses")),
    inputs: inputsOf(node),
    steps: (node.get("steps")?.items ?? []).map((step) => stepOf(step, env, shell)),
  };
}

function stepOf(node: ConfigNode, env: Values[], defaultShell: string): Step {
  const [program = ""] = (node.get("shell")?.text ?? defaultShell).trim().split(" ");
  return {
    node,
    id: node.get("id")?.text ?? null,
    name: node.get("name")?.text ?? null,
    condition: node.get("if"),
    run: node.get("run"),
    shell: program.slice(program.lastIndexOf("/") + 1).toLowerCase(),
    uses: referenceOf(node.get("uses")),
    inputs: inputsOf(node),
    env: [envOf(node), ...env],
  };
}

function referenceOf(node: ConfigNode | undefined): ActionReference | null {
  const text = node?.text?.trim();
  if (!node || !text) return null;
  if (/^[.$]\//.test(text)) return { node, text, kind: "local", name: text.slice(2), ref: "" };

  const [name = "", ref = ""] = text.split("@");
  if (!name.startsWith("docker://"))
    return { node, text, kind: "repository", name: name.toLowerCase(), ref };
  const [, image = "", tag = ""] = /^docker:\/\/(.*?)(?::([\w.-]{1,128}))?$/s.exec(name) ?? [];
  return { node, text, kind: "docker", name: image, ref: ref || tag };
}

function permissionsOf(node: ConfigNode | undefined): Permissions | null {
  if (!node || node.content === null) return null;
  const scopes = new Map(node.entries.map(([scope, value]) => [scope, accessOf(value.text)]));
  return { node, others: accessOf(node.text?.replace(/-all$/, "")), scopes };
}

function accessOf(text: string | undefined): Access {
  return text === "read" || text === "write" ? text : "none";
}

function envOf(node: ConfigNode): Values {
  return new Map(node.get("env")?.entries);
}

function inputsOf(node: ConfigNode): Values {
  return new Map(node.get("with")?.entries.map(([name, value]) => [name.toLowerCase(), value]));
}

function defaultShellOf(node: ConfigNode): string | undefined {
  return node.get("defaults", "run", "shell")?.text;
}

/** Where a list is expected, one name may stand alone. */
export function listed(node: ConfigNode | undefined): ConfigNode[] {
  return node?.text === undefined ? (node?.items ?? []) : [node];
}
