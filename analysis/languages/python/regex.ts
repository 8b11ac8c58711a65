import type { RegexDialect, RegexFlags } from "../language.js";

export const regex: RegexDialect = {
  compilers: /^(re|regex)\.(compile|match|fullmatch|search|subn?|findall|finditer|split)$/,
  anchored: /match$/,
  translate,
};

function translate(pattern: string, flags: RegexFlags | null) {
  // A pattern over several lines is most likely a verbose one.
  const flagText = flags?.code ?? (pattern.includes("\n") ? "re.X" : "");
  const inline = /^\(\?([aiLmsux]+)\)/.exec(pattern);
  const has = (letter: string, name: string) =>
    inline?.[1]?.includes(letter) === true ||
    new RegExp(`\\.(${letter.toUpperCase()}|${name})\\b`).test(flagText);
  const body = pattern.slice(inline?.[0].length ?? 0);
  const compact = has("x", "VERBOSE")
    ? body.replace(/\\.|\[(?:\\.|[^\]\\]){0,200}\]|(\s+|#.*)/g, (whole, gap?: string) =>
        gap ? "" : whole,
      )
    : body;
  return {
    source: compact
      .replaceAll("(?P<", "(?<")
      .replace(/\(\?P=(\w+)\)/g, "\\k<$1>")
      .replaceAll("\\A", "^")
      .replaceAll("\\Z", "$"),
    flags:
      (has("i", "IGNORECASE") ? "i" : "") +
      (has("s", "DOTALL") ? "s" : "") +
      (has("m", "MULTILINE") ? "m" : ""),
  };
}
