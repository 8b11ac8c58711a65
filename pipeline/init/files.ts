import { isUtf8 } from "node:buffer";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { describeError, RemitError, UnreadableError } from "../../core/errors.js";

export interface FileEdit {
  /** From the repository's root, with links followed. */
  path: string;
  /** Null for a new file. */
  before: string | null;
  after: string;
}

/** Where a name really leads. A checkout's links must not steer a write out of it. */
export function realPathOf(root: string, path: string): string {
  let real = root;
  for (const name of path.split("/")) {
    real = join(real, name);
    if (lstatSync(real, { throwIfNoEntry: false })?.isSymbolicLink()) real = realpathSync(real);
  }
  const inside = relative(root, real).split(sep);
  if (!real.startsWith(root + sep) || inside.includes(".git"))
    throw new UnreadableError(path, "A symbolic link leads it out of the checkout.");
  return inside.join("/");
}

/** With its byte order mark and line endings. Null if it is not there. */
export function readSaved(root: string, path: string): string | null {
  if (!existsSync(join(root, path))) return null;
  const bytes = readFileSync(join(root, path));
  if (!isUtf8(bytes)) throw new UnreadableError(path, "It is not saved as UTF-8.");
  return bytes.toString();
}

export function writeEdits(root: string, edits: FileEdit[]): void {
  const stale = edits.find(({ path, before }) => readSaved(root, path) !== before);
  if (stale) {
    throw new RemitError(
      `${stale.path} changed while you were asked, so nothing was written.`,
      "Run `remit init` again.",
    );
  }
  for (const { path, after } of edits) {
    try {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), after);
    } catch (error) {
      throw new RemitError(
        `Cannot write ${path}: ${describeError(error)}`,
        "Mend that, and run `remit init` again for the rest.",
      );
    }
  }
}
