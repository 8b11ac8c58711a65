const REWRITES: [from: RegExp, to: string][] = [
  [/\\/g, "/"],
  // The backtick is PowerShell's escape character.
  [/`/g, "\\"],
  [/\b[a-z]:\/(?!\/)/gi, "/"],
  [/\$env:(\w+) ?= ?/gi, "export $1="],
  [/\$(env:)?(home|userprofile)\b/gi, "$HOME"],
  [/\$env:/gi, "$"],
  // The call operator, before a program's name.
  [/(^|[;|] ?)& /gm, "$1"],
];

/** PowerShell is not parsed. Its plain commands read as Bash once paths and variables are respelled. */
export function powerShellAsBash(text: string): string {
  return REWRITES.reduce((result, [from, to]) => result.replace(from, to), text);
}
