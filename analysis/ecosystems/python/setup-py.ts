import type { Document } from "../../../core/document.js";
import type { Flag } from "../../../core/finding.js";
import { code } from "../../../core/prose.js";
import { maySkip } from "../../../core/shortcuts.js";
import { grammar } from "../../languages/python/grammar.js";

/** Calls that start a program, reach the network or unpack hidden code. */
const REACHES_OUT =
  /^(?:os\.(?:system|popen|exec\w+|spawn\w+)|subprocess\.\w+|check_call|check_output|Popen|(?:[\w.]+\.)?(?:urlopen|urlretrieve|b64decode)|requests\.(?:get|post|put)|socket\.(?:socket|create_connection))$/;
const MAY_REACH_OUT =
  /system|popen|exec|spawn|subprocess|url(?:open|retrieve)|b64decode|requests\.|socket|cmdclass/i;
const INSTALL_COMMANDS = /^["'](?:install|develop|egg_info)["']$/;

/** What a setup.py does beyond describing its package. */
export async function findSetupHooks(document: Document): Promise<Omit<Flag, "path">[]> {
  if (!/setuptools|distutils/.test(document.text) || maySkip(!MAY_REACH_OUT.test(document.text)))
    return [];
  const { withSyntaxTree } = await import("../../syntax/tree-sitter/parse.js");
  return withSyntaxTree(document, grammar, (root) => {
    const calls = root
      .descendantsOfType("call")
      .filter((call) => REACHES_OUT.test(call.childForFieldName("function")?.text ?? ""));
    const overrides = root
      .descendantsOfType("keyword_argument")
      .filter((argument) => argument.childForFieldName("name")?.text === "cmdclass")
      .filter((argument) =>
        argument.descendantsOfType("string").some(({ text }) => INSTALL_COMMANDS.test(text)),
      );
    // A replaced command is worth naming only where what it does is not already named.
    return (calls.length > 0 ? calls : overrides).map(({ text, startIndex }) => ({
      line: document.lineAt(startIndex),
      message: `${code(text)} runs whenever pip builds or installs this package from source.`,
      fix: "Keep `setup.py` to describing the package, and move other work to a script that people run themselves.",
      content: text.replace(/\s/g, "").replaceAll("'", '"'),
    }));
  });
}
