import { code } from "../../../core/prose.js";
import type { Reader } from "../adapter.js";
import { opens, opensEach } from "./switches.js";
import { isSwitchedOff } from "./values.js";

/** A list of plugins, or a mapping from their names to whether they are on. */
export const plugins: Reader = (setting) =>
  opensEach("plugin", (name) => [
    "review",
    `loads the plugin ${code(name)}, which can bring its own hooks and servers`,
  ])(setting).filter(({ node }) => !node || !isSwitchedOff(node));

/** One source of plugins, under its name. */
export const marketplace = opens("plugin", {
  "*": ["review", "offers to install plugins from there, which can run code"],
});
