import { code } from "../../../core/prose.js";
import type { ConfigNode } from "../../config/node.js";
import type { Draft, Reader } from "../adapter.js";
import type { HookFacts } from "../grants.js";
import { withoutOwnEnding } from "../own-hook.js";
import { commandOf, firstOf, isSwitchedOff, listed, textOf } from "./values.js";

/** By event name in lower case, without separators. Any other event is named as it is written. */
const EVENTS = new Map([
  ["sessionstart", "when a session starts"],
  ["sessionend", "when a session ends"],
  ["workspaceopen", "when the folder is opened"],
  ["userpromptsubmit", "on every prompt"],
  ["pretooluse", "before a tool call"],
  ["beforetool", "before a tool call"],
  ["posttooluse", "after a tool call"],
  ["aftertool", "after a tool call"],
  ["beforeshellexecution", "before a shell command"],
  ["afterfileedit", "after a file is edited"],
  ["permissionrequest", "when it would ask for permission"],
  ["stop", "at the end of every turn"],
]);

const COMMAND_KEYS = ["command", "exec", "bash", "powershell", "windows", "linux", "osx"];
const OPTION_KEYS = ["env", "headers", "allowedEnvVars", "input", "shell"];

export function hookFacts(facts: Partial<HookFacts> & Pick<HookFacts, "when" | "target">) {
  const defaults = { event: "", matcher: "", folder: "", options: "" };
  return { kind: "hook", action: "command", stage: "host", ...defaults, ...facts } as const;
}

/** Handlers by event: either in groups with a matcher, or directly in a list. */
export const hooks: Reader = ({ node }) =>
  node.entries.flatMap(([event, groups]) =>
    listed(groups).flatMap((group) =>
      [group, ...listed(group.get("hooks"))].flatMap((handler) =>
        readHandler(handler, event, textOf(group.get("matcher"))),
      ),
    ),
  );

export function readHandler(handler: ConfigNode, event: string, matcher: string): Draft[] {
  const shared = {
    event,
    matcher: ["*", ".*"].includes(matcher) ? "" : matcher,
    when: EVENTS.get(event.toLowerCase().replaceAll("_", "")) ?? `on ${code(event)}`,
    folder: textOf(firstOf(handler, "cwd", "working_directory")),
    options: JSON.stringify(OPTION_KEYS.map((key) => handler.get(key))),
  };
  const draft = (action: HookFacts["action"], node: ConfigNode | undefined, target: string) =>
    target === "" ? [] : [{ ...hookFacts({ ...shared, action, target }), node }];
  const tool = [handler.get("server"), handler.get("tool")].map(textOf).filter(Boolean);
  return [
    ...COMMAND_KEYS.flatMap((key) => {
      const node = handler.get(key);
      if (!node) return [];
      return draft("command", node, withoutOwnEnding(commandOf(node, handler.get("args"))));
    }),
    ...draft("url", handler.get("url"), textOf(handler.get("url"))),
    ...draft("tool", handler.get("tool"), tool.join("/")),
    ...draft("prompt", handler.get("prompt"), textOf(handler.get("prompt"))),
  ];
}

/** A command that the setting holds, as a line or under `command`. A list holds several. */
export function runs(when: string, stage: HookFacts["stage"] = "host"): Reader {
  return (setting) =>
    listed(setting.node).flatMap((item) => {
      const node = item.get("command") ?? item;
      const target = commandOf(node, item.get("args"));
      if (target === "" || typeof node.scalar === "boolean" || isSwitchedOff(item)) return [];
      return [{ ...hookFacts({ when, stage, target }), node }];
    });
}

/** One command, which may be a list of words. A mapping holds several by name. */
export function runsWords(when: string, stage: HookFacts["stage"] = "host"): Reader {
  return (setting) =>
    [setting.node, ...setting.node.entries.map(([, node]) => node)].flatMap((node) => {
      const target = commandOf(node);
      return target === "" ? [] : [{ ...hookFacts({ when, stage, target }), node }];
    });
}

/** A file that is itself the code. */
export function loadsCode(when: string): Reader {
  return ({ node }) => [hookFacts({ when, action: "code", target: textOf(node) })];
}
