import { posix } from "node:path";
import type { Document } from "../../core/document.js";
import { matchesAny } from "../../core/glob.js";
import { findIntroduced } from "../../core/introduced.js";
import { code } from "../../core/prose.js";
import type { FileRule } from "../../core/rule.js";

const WORKING_FOLDER = /^\s*(?:(?:ONBUILD\s+)?WORKDIR\s|working_dir:)\s*["']?([^\s"']+)/i;
const DESCRIPTOR = /^\/(proc\/(self|thread-self|\d+)|dev)\/fd(\/|$)/;

export const containerWorkdir: FileRule = {
  id: "code/container-workdir",
  title: "A container starts in a leaked descriptor",
  level: "block",
  cwe: ["CWE-403", "CWE-668"],
  advisories: ["CVE-2024-21626"],
  fix: "Use an ordinary folder of the image, such as `/app`.",
  appliesTo: matchesAny([
    "**/{dockerfile,containerfile}{,.*}",
    "**/*.{dockerfile,containerfile}",
    "**/{docker-,}compose{,.*}.{yml,yaml}",
  ]),
  async checkFile(edit) {
    return (await findIntroduced(edit, descriptorFolders)).map(({ line, content }) => ({
      path: edit.file.path,
      line,
      content,
      message: `The working folder ${code(content)} is an open file descriptor. Under an affected runc it is a folder of the host, outside the container.`,
    }));
  },
};

function descriptorFolders({ lines }: Document): { line: number; content: string }[] {
  let current = "/";
  return lines.flatMap((text, index) => {
    if (/^\s*FROM\s/i.test(text)) current = "/";
    const folder = WORKING_FOLDER.exec(text)?.[1];
    if (folder === undefined) return [];
    // What follows the descriptor may climb out of it, so it is tested as written too.
    const written = folder.startsWith("/") ? folder : `${current}/${folder}`.replace(/^\/+/, "/");
    current = posix.normalize(written);
    return DESCRIPTOR.test(written) || DESCRIPTOR.test(current)
      ? { line: index + 1, content: written }
      : [];
  });
}
