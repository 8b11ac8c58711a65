/** A package or image that a server's command fetches and runs. */
export interface Launch {
  /** Without its version. */
  name: string;
  isPinned: boolean;
  /** The command with the version, and a bare `-y`, left out. */
  unversioned: string[];
}

interface Launcher {
  command: RegExp;
  /** Options that name the package, and those that take some other value. */
  naming?: string[];
  valued?: string[];
  /** The end of a package's name that gives its version, and what a fixed one looks like. */
  version: RegExp;
  pinned: RegExp;
}

const LAUNCHERS: Launcher[] = [
  {
    command: /^(?:npx|pnpx|bunx|(?:pnpm|yarn) dlx|npm exec|bun x) /,
    naming: ["-p", "--package"],
    valued: ["--registry", "--prefix"],
    // A version holds no colon or slash: `docs@npm:other` and `docs@user/repo` name other code.
    version: /(?<=.)@[\w.^~*<>=+-]+$/,
    pinned: /^@v?\d+\.\d+\.\d+(?:[-+][\w.-]+)?$/,
  },
  {
    command: /^(?:uvx|pipx run|uv tool run) /,
    naming: ["--from", "--spec"],
    valued: ["--python", "-p", "--with", "--index", "--index-url"],
    version: /(?:@|[=~>]=)[\w.*+-]+$/,
    pinned: /^(?:@|==)(?:v?\d+(?:\.\w+)+|[\da-f]{40})$/,
  },
  {
    command: /^(?:docker|podman) run /,
    valued: [
      "-e",
      "--env",
      "--env-file",
      "-v",
      "--volume",
      "--mount",
      "--name",
      "--network",
      "-p",
      "-w",
      "-u",
      "--user",
      "--entrypoint",
      "--platform",
      "--pull",
    ],
    version: /(?::[\w.-]+)?@sha256:[\da-f]+$|:[\w.-]+$/,
    pinned: /@sha256:|^:v?\d+\.\d+\.\d+/,
  },
];

export function launchOf(all: readonly string[]): Launch | null {
  // On Windows, `npx` needs `cmd /c` before it.
  const words = /^cmd(?:\.exe)? \/c /i.test(all.join(" ")) ? all.slice(2) : all;
  const line = words.join(" ");
  const launcher = LAUNCHERS.find(({ command }) => command.test(line));
  if (!launcher) return null;
  const { command, naming = [], valued = [], version, pinned } = launcher;
  const start = (command.exec(line)?.[0].split(" ").length ?? 0) - 1;
  const at = words.findIndex((word, index) => {
    if (index < start || valued.includes(words[index - 1] ?? "")) return false;
    return !word.startsWith("-") || naming.some((option) => word.startsWith(`${option}=`));
  });
  const word = words[at];
  if (word === undefined || word.length > 500 || /^[./$]/.test(word)) return null;
  const suffix = version.exec(word)?.[0] ?? "";
  const bare = word.slice(0, word.length - suffix.length);
  return {
    name: bare.replace(/^--?\w+=/, ""),
    isPinned: pinned.test(suffix) || /#[\da-f]{40}$/.test(word),
    unversioned: words
      .with(at, bare)
      .filter((other, index) => index > at || !["-y", "--yes"].includes(other)),
  };
}
