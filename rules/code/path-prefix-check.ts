import type { Program } from "../../analysis/syntax/program.js";
import { piecesOf, valueOf } from "../../analysis/syntax/resolve.js";
import { type AffixTest, affixTestsOf, listBehind } from "../../analysis/code/security/affixes.js";
import { factsOf, wordOf, wordsOf } from "../../analysis/code/security/calls.js";
import { hostileFlowsThrough, isGate } from "../../analysis/code/security/refusals.js";
import { HOLE, outlineOf } from "../../analysis/code/security/text.js";
import type { Node } from "../../analysis/syntax/tree.js";
import { code } from "../../core/prose.js";
import { lineWith, patternRule } from "./pattern-rule.js";

const RESOLVES_PATH =
  /\b(path|filepath)\.(resolve|join|normalize|abspath|realpath|normpath|Abs|Clean|Join|EvalSymlinks)\b|\brealpath|\.resolve\(\)/;
const FOLDER = /\b(dir|dirs|directory|directories|folders?|roots?|cwd|workspace)\b/;
const SEPARATOR = /\bsep\b|Separator|["'`][/\\]{1,2}["'`]|[/\\]["'`]\s*$/;

export const pathPrefixCheck = patternRule({
  id: "code/path-prefix-check",
  title: "A folder is checked by bare prefix",
  level: "warn",
  cwe: ["CWE-22"],
  advisories: ["CVE-2025-53110", "CVE-2025-54794"],
  fix: "Compare with the folder and a separator after it, or test the relative path for `..`.",
  mentions: /starts_?with|HasPrefix|indexOf|commonprefix/i,
  find: (program) => [
    ...affixTestsOf(program)
      .filter(
        (test) =>
          test.place === "start" && isBareFolder(program, test) && isGate(program, test.call),
      )
      .map(({ call, affix }) => ({
        node: call,
        identity: "prefix",
        level: hostileFlowsThrough(program, call).length > 0 ? ("review" as const) : undefined,
        message: `${code(program.textOf(call))} has no separator after the folder, so a test for \`/srv/data\` also lets \`/srv/data-old\` through.`,
        suggestion: withSeparator(program, affix),
      })),
    ...program
      .all("call")
      .filter(
        (call) => factsOf(program, call).name === "os.path.commonprefix" && isGate(program, call),
      )
      .map((node) => ({
        node,
        message:
          "`commonprefix` compares characters, so a test for `/srv/data` also lets `/srv/data-old` through.",
        fix: "Use `os.path.commonpath` or `Path.is_relative_to`.",
      })),
  ],
});

function isBareFolder(program: Program, { call, subject, affix }: AffixTest): boolean {
  const list = listBehind(program, affix);
  const definitions = (node: Node) =>
    [node, ...(program.variableOf(node)?.values ?? [])].map((each) =>
      each ? program.textOf(each) : "",
    );
  const outline = outlineOf(program, affix);
  if (!outline.endsWith(HOLE) && !/^\/.*[^/]$/.test(outline)) return false;
  const ends = [affix, ...(list ? [list] : []), ...piecesOf(valueOf(program, affix)).slice(-1)];
  const addsSeparator = (text: string) => SEPARATOR.test(text) && !/^[\w.]+\([^+]*\)$/.test(text);
  if (ends.flatMap(definitions).some(addsSeparator) || isFollowedBySeparatorTest(program, call))
    return false;

  if (definitions(subject).some((text) => RESOLVES_PATH.test(text))) return true;
  const isAddress = /\b(url|uri|pathname|route|href)\b/.test(wordsOf(program.textOf(subject)));
  return (
    outline === HOLE &&
    !isAddress &&
    FOLDER.test(wordsOf(`${wordOf(affix)} ${list ? wordOf(list) : ""}`))
  );
}

/** As in `file.startsWith(root) && file[root.length] === path.sep`. */
function isFollowedBySeparatorTest(program: Program, call: Node): boolean {
  const parent = program.parentOf(call);
  return (
    parent?.kind === "binary" &&
    parent.operator === "&&" &&
    /\bsep\b|Separator/.test(program.textOf(parent))
  );
}

function withSeparator(program: Program, affix: Node): string | undefined {
  const [module, separator] = (
    {
      javascript: ["path", "path.sep"],
      python: ["os", "os.sep"],
      go: ["filepath", "string(filepath.Separator)"],
    } as const
  )[program.language.id];
  const isPlain = affix.kind === "name" || affix.kind === "member";
  return isPlain && program.topLevelVariable(module)
    ? lineWith(program, affix, `${program.textOf(affix)} + ${separator}`)
    : undefined;
}
