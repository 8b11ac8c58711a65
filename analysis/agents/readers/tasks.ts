import { groupBy } from "../../../core/collections.js";
import type { ConfigNode } from "../../config/node.js";
import type { Draft, Reader } from "../adapter.js";
import { hookFacts } from "./hooks.js";
import { commandLineOf, firstOf, listed, textOf } from "./values.js";

const SYSTEMS = ["windows", "linux", "osx"];

/** VS Code's tasks that start when the folder opens, and those that they depend on. */
export const autoRunTasks: Reader = ({ node: file }) => {
  const tasks = listed(file.get("tasks"));
  const byLabel = groupBy(tasks, labelOf);
  const started = new Set(tasks.filter(startsByItself));
  // A set's iterator also visits what is added on the way.
  for (const task of started) {
    for (const name of listed(task.get("dependsOn"))) {
      for (const other of byLabel.get(name.text ?? labelOf(name)) ?? []) started.add(other);
      byLabel.delete(name.text ?? labelOf(name));
    }
  }
  return [...started].flatMap((task) => commandsOf(task, file));
};

function startsByItself(task: ConfigNode): boolean {
  return textOf(task.get("runOptions", "runOn")).toLowerCase() === "folderopen";
}

function labelOf(task: ConfigNode): string {
  return firstOf(task, "label", "taskName")?.text ?? `npm: ${textOf(task.get("script"))}`;
}

function commandsOf(task: ConfigNode, file: ConfigNode): Draft[] {
  const variants = [task, ...SYSTEMS.flatMap((system) => task.get(system) ?? [])];
  const targets = variants.map((variant) => {
    const command = variant.get("command") ?? task.get("command") ?? file.get("command");
    const words = listed(variant.get("args") ?? task.get("args")).map(valueOf);
    const line = command ? `${valueOf(command)} ${commandLineOf(words)}` : providedCommand(task);
    return { target: line.trim(), node: variant.get("command") ?? variant };
  });
  const options = task.get("options") ?? file.get("options");
  return [...groupBy(targets, ({ target }) => target).values()]
    .filter(([{ target }]) => target !== "")
    .map(([{ target, node }]) => ({
      ...hookFacts({
        when: "when the folder is opened",
        target,
        folder: textOf(options?.get("cwd") ?? task.get("path")),
        options: JSON.stringify([options?.get("env"), options?.get("shell")]),
      }),
      node,
    }));
}

/** Tasks of type `npm`, `gulp` and the like name a script, not a command. */
function providedCommand(task: ConfigNode): string {
  const [type, name] = [
    textOf(task.get("type")),
    textOf(firstOf(task, "script", "task", "tsconfig")),
  ];
  if (name === "") return "";
  return type === "npm" && name !== "install" ? `npm run ${name}` : `${type} ${name}`;
}

function valueOf(node: ConfigNode): string {
  return listed(node.get("value") ?? node)
    .map(textOf)
    .join(" ");
}
