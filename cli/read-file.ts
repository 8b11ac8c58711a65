import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { decodeText } from "../core/decode.js";
import { describeError, RemitError } from "../core/errors.js";
import type { NamedText } from "../pipeline/overrides.js";

/** A file that the user named with a flag. */
export async function readNamedFile(
  path: string | undefined,
  flag: string,
): Promise<NamedText | undefined> {
  if (path === undefined) return undefined;
  try {
    return { name: basename(path), text: decodeText(await readFile(path)) };
  } catch (error) {
    throw new RemitError(
      `Cannot read the ${flag} file: ${describeError(error)}.`,
      `Check the path after ${flag}.`,
    );
  }
}
