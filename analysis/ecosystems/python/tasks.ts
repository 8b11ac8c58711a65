import type { Document } from "../../../core/document.js";
import type { Script } from "../../gates/scripts.js";
import { readSettings } from "../../gates/settings.js";

/** The commands of tox and of task runners, and the options that every run of pytest gets. */
export async function readTasks(document: Document): Promise<Script[]> {
  const settings = await readSettings(document);
  const options = settings.filter(({ key }) => key === "pytest.addopts");
  const words = options.map(({ value }) => String(value).replaceAll("\n", " "));
  // In a TOML list each item is one word, spaces and all.
  const isList = options.length > 1 && /\.toml$/i.test(document.path);
  const quoted = isList
    ? words.map((word) => (word.startsWith("-") ? word : JSON.stringify(word)))
    : words;
  const commands = settings.filter(({ key }) =>
    /^testenv.*\.commands$|^(poe\.tasks|pdm\.scripts)\.[^.]+(\.cmd|\.shell)?$/.test(key),
  );
  return [
    {
      owner: "addopts",
      text: ["pytest", ...quoted].join(" "),
      lineAt: () => options[0]?.line ?? 1,
    },
    ...commands.map(({ key, value, line }) => {
      const text = String(value).replace(/\{posargs:?([^{}]*)\}/, "$1");
      const muting = text.startsWith("-")
        ? { reason: "the `-` before it ignores the result", line }
        : undefined;
      return { owner: key, text: text.replace(/^-/, ""), lineAt: () => line, muting };
    }),
  ];
}
