// Ways in which the text that Remit sees can differ from what the file's own program sees. A rule
// would then vouch for the wrong text, so the file is listed as unread.
import { Document } from "../../core/document.js";
import { isCiFile, isLockfile, isManifest } from "../../core/file-kinds.js";
import { matchesAny } from "../../core/glob.js";
import { locate } from "../agents/locate.js";
import { languageOf, mayBeCode, mayEmbedCode } from "../languages/index.js";
import { holdsSettings } from "../gates/settings.js";
import { infrastructureFormatOf } from "../infrastructure/files.js";
import { isInstructionFile, isReadByAgents } from "../instructions/files.js";
import { manifestAt } from "../ecosystems/manifests.js";
import { holdsPackageSettings } from "../ecosystems/settings.js";
import { isSqlFile } from "../migrations/files.js";
import { isShellScript, sourceKindOf } from "../shell/sources/index.js";
import { isWorkflowOrAction } from "../workflow/files.js";

interface Misreading {
  affects: (document: Document) => boolean;
  reason: string;
}

/** In these, each ASCII character is its own byte, so Remit sees the same code as its program does. */
const ASCII_COMPATIBLE =
  /^(?:utf[-_]?8|(?:us[-_])?ascii|latin|iso[-_]?8859|(?:cp|windows)[-_]?125|gb|euc|koi8)/i;
const ENCODING_DECLARATION = /^[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+)/;

/** YAML, pip and ini files end a line at some of these. Git and Remit do not. */
// eslint-disable-next-line no-control-regex
const OTHER_LINE_ENDS = /[\r\v\f\x1c-\x1e\x85\u2028\u2029]/;

const isGitSettings = matchesAny(["**/{.gitmodules,.gitattributes}"]);

const MISREADINGS: Misreading[] = [
  {
    affects: isLfsPointer,
    reason: "It is stored in Git LFS, so Remit saw only a pointer to it. Commit the file itself.",
  },
  {
    affects: ({ asUtf8 }) => asUtf8 !== null,
    reason:
      "It is marked as UTF-16, and says something else to a program that reads it as UTF-8. Save it as UTF-8.",
  },
  {
    affects: (document) =>
      document.isBinary &&
      (holdsShell(document) || isInstructionFile(document.path) || isSqlFile(document.path)),
    reason:
      "It holds NUL bytes, which a shell, an agent or a database client may skip. Save all of it as UTF-8, without them.",
  },
  {
    affects: declaresOtherEncoding,
    reason: "It declares an encoding that Remit does not decode. Save it as UTF-8.",
  },
  {
    affects: hasOtherLineEnds,
    reason:
      "It holds a character, such as a lone CR, that ends a line for its program but not for git. End lines with LF or CRLF.",
  },
];

/** Why the rules may have misread a file that they interpret, or null. */
export function misreadingOf(document: Document): string | null {
  if (!isInterpreted(document.path) && !holdsInfrastructure(document)) return null;
  return MISREADINGS.find(({ affects }) => affects(document))?.reason ?? null;
}

export function isLfsPointer({ text }: Document): boolean {
  return /^version https:\/\/(?:git-lfs|hawser)\.github\.com\/spec\/v1\n/.test(text);
}

/** Other files are only searched, for secrets and hidden text. */
function isInterpreted(path: string): boolean {
  const kinds = [
    ...[mayBeCode, mayEmbedCode, sourceKindOf, isReadByAgents, locate, isCiFile, isGitSettings],
    ...[isManifest, isLockfile, holdsPackageSettings, holdsSettings, isSqlFile],
  ];
  return kinds.some((is) => Boolean(is(path)));
}

/** Its content tells, so either reading of it counts. */
function holdsInfrastructure(document: Document): boolean {
  const { path, asUtf8 } = document;
  const readings = asUtf8 === null ? [document] : [document, new Document(path, asUtf8)];
  return readings.some((reading) => infrastructureFormatOf(reading) !== null);
}

/** A file with no ending may be a script, but it may as well be a compiled program. */
function holdsShell(document: Document): boolean {
  const place = sourceKindOf(document.path)?.place;
  return place === "script" ? isShellScript(document) : place !== undefined;
}

function declaresOtherEncoding(document: Document): boolean {
  const kind = languageOf(document) ?? manifestAt(document.path)?.format;
  if (!kind?.readsCodingComment) return false;
  const declared = document.text.split("\n", 2).map((line) => ENCODING_DECLARATION.exec(line)?.[1]);
  return declared.some((name) => name !== undefined && !ASCII_COMPATIBLE.test(name));
}

function hasOtherLineEnds(document: Document): boolean {
  const { path, text } = document;
  if (languageOf(document)?.otherLineEnds?.test(text)) return true;
  const isByLine =
    isWorkflowOrAction(path) || (holdsPackageSettings(path) && !/\.(?:json|toml)$/i.test(path));
  return isByLine && OTHER_LINE_ENDS.test(text);
}
