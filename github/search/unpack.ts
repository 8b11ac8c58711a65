import { Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { Parser } from "tar/parse";
import { describeSize, type SearchLimits } from "../../core/limits.js";
import type { Archive } from "./download.js";
import { SearchError } from "./error.js";

const CHUNK_BYTES = 256 * 1024;
const EMPTY_BLOCK = Buffer.alloc(512);

/**
 * Hands over the content of each small file in a gzipped tar, as it arrives. Names are never looked
 * at, and nothing is written to disk.
 */
export async function unpack(
  { body, signal }: Archive,
  { fileBytes, repositoryBytes, seconds }: SearchLimits,
  onFile: (bytes: Buffer) => void,
): Promise<void> {
  const progress = { bytes: 0, isAtEnd: false };
  const parser = new Parser({
    filter: (_name, { size }) => size <= fileBytes,
    onReadEntry(entry) {
      const chunks: Buffer[] = [];
      entry.on("end", () => onFile(Buffer.concat(chunks)));
      entry.on("data", (chunk) => chunks.push(chunk));
    },
  });
  parser.on("eof", () => (progress.isAtEnd = true));
  // The parser would itself unpack what starts as gzip does, and those bytes would go uncounted.
  parser.write(EMPTY_BLOCK);

  const download = Readable.fromWeb(body, { signal });
  const tar = createGunzip({ chunkSize: CHUNK_BYTES });
  download.on("error", (error) => tar.destroy(error));
  try {
    for await (const chunk of download.pipe(tar) as AsyncIterable<Buffer>) {
      signal.throwIfAborted();
      progress.bytes += chunk.length;
      if (progress.bytes > repositoryBytes)
        throw new SearchError(`Its archive unpacks to more than ${describeSize(repositoryBytes)}.`);
      parser.write(chunk);
      if (progress.isAtEnd) return;
    }
  } catch (error) {
    if (error instanceof SearchError) throw error;
  } finally {
    download.destroy();
  }
  if (signal.aborted) throw new SearchError(`Its archive took more than ${seconds} s to read.`);
  throw new SearchError("GitHub's archive of it was damaged or cut short.", { isPassing: true });
}
