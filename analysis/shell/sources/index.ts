import { posix } from "node:path";
import type { Document } from "../../../core/document.js";
import { matchesAny, type PathTest } from "../../../core/glob.js";
import { scriptFormatOf } from "../../ecosystems/install-scripts.js";
import { isInstructionFile } from "../../instructions/files.js";
import { isWorkflowOrAction } from "../../workflow/files.js";
import type { ShellPiece } from "../model.js";
import { languageOfPath } from "../../languages/index.js";
import { dockerfilePieces } from "./dockerfile.js";
import { makefilePieces } from "./makefile.js";
import { packagePieces } from "./package-scripts.js";
import { skillPieces } from "./skill.js";
import { workflowPieces } from "./workflow.js";

export type Place = "script" | "workflow" | "package" | "dockerfile" | "makefile" | "skill";

/** Each list holds pieces that run on one machine, one after another. */
type Runs = ShellPiece[][];

interface SourceKind {
  place: Place;
  matches: PathTest;
  read: (document: Document) => Runs | Promise<Runs>;
}

const isNamedAsScript = matchesAny([
  "**/*.{sh,bash,zsh,ksh,command,bats}",
  "**/{.envrc,.bashrc,.zshrc,.profile,.bash_profile}",
]);
const isGitHook = matchesAny(["**/{.husky,.githooks}/*"]);
const isOtherDialect = matchesAny(["**/*.{zsh,ksh,bats}", "**/.zshrc"]);
const SHEBANG = /^#!.{0,80}?\b(ba|z|k|da|a)?sh\b/;

const KINDS: SourceKind[] = [
  { place: "script", matches: isNamedAsScript, read: scriptPieces },
  { place: "workflow", matches: isWorkflowOrAction, read: workflowPieces },
  { place: "package", matches: (path) => scriptFormatOf(path) !== undefined, read: packagePieces },
  { place: "dockerfile", matches: isDockerfile, read: (file) => [dockerfilePieces(file)] },
  {
    place: "makefile",
    matches: matchesAny(["**/{makefile,gnumakefile,*.mk}"]),
    read: (file) => [makefilePieces(file)],
  },
  { place: "skill", matches: hasSkillCommands, read: (file) => [skillPieces(file)] },
  { place: "script", matches: (path) => !posix.basename(path).includes("."), read: scriptPieces },
];

export function sourceKindOf(path: string): SourceKind | undefined {
  return KINDS.find(({ matches }) => matches(path));
}

/** Whether the whole file is read as a shell script. */
export function isShellScript(document: Document): boolean {
  return sourceKindOf(document.path)?.place === "script" && scriptPieces(document).length > 0;
}

function isDockerfile(path: string): boolean {
  const name = posix.basename(path).toLowerCase();
  const isOtherKind =
    languageOfPath(name) !== null || /\.(md|rs|json|ya?ml|dockerignore)$/.test(name);
  return /(^|\.)(docker|container)file([.-]|$)/.test(name) && !isOtherKind;
}

function hasSkillCommands(path: string): boolean {
  return /\.(md|toml)$/i.test(path) && isInstructionFile(path);
}

function scriptPieces(document: Document): Runs {
  const { path, text } = document;
  const shebang = SHEBANG.exec(text);
  const isUnmarkedScript = !text.startsWith("#!") && isGitHook(path);
  if (!shebang && !isNamedAsScript(path) && !isUnmarkedScript) return [];
  const isLoose = isOtherDialect(path) || shebang?.[1] === "z" || shebang?.[1] === "k";
  return [[{ text, lineOf: (line) => line, isLoose }]];
}
