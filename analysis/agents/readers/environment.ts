import type { ConfigNode } from "../../config/node.js";
import type { Draft, Reader } from "../adapter.js";
import { listed, textOf } from "./values.js";

/** A mapping of names to values, or a list of `NAME=value`. */
function variablesIn(node: ConfigNode | undefined): Draft[] {
  const mapped = (node?.entries ?? []).map(([name, item]) => ({ name, value: textOf(item), item }));
  const assigned = listed(node).flatMap((item) => {
    const [name = "", ...value] = textOf(item).split("=");
    return value.length > 0 ? [{ name, value: value.join("="), item }] : [];
  });
  return [...mapped, ...assigned].map(({ name, value, item }) => ({
    kind: "variable",
    name,
    value,
    node: item,
  }));
}

export const variables: Reader = ({ node }) => variablesIn(node);

export const endpoint: Reader = ({ node }) =>
  node.text ? [{ kind: "endpoint", url: node.text }] : [];

/** For a file that the project's own programs read too, where only these names steer the agent. */
export function variablesNamed(names: RegExp): Reader {
  return ({ node }) =>
    variablesIn(node).filter((draft) => draft.kind === "variable" && names.test(draft.name));
}
