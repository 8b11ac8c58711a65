import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";

/** What a path holds after a commit. `null` deletes it. */
export type FileContent =
  string | Buffer | { symlink: string } | { executable: string } | { submodule: string } | null;

/** In a path, `rawByte` stands for a byte that is not UTF-8. */
export type Files = Record<string, FileContent>;

const RAW_BYTE_BASE = 0xdc00;
const RAW_BYTES = /[\udc80-\udcff]/gu;

/** A lone surrogate, which no real name holds. Takes 0x80 to 0xff. */
export function rawByte(byte: number): string {
  return String.fromCharCode(RAW_BYTE_BASE + byte);
}

export interface GitIdentity {
  name: string;
  email: string;
}

export interface CommitSpec {
  /** Changes to the first parent's files. Paths that are not named stay as they are. */
  files?: Files;
  message?: string;
  author?: GitIdentity;
  /** Defaults to the author. */
  committer?: GitIdentity;
  /** Defaults to the default branch. A new branch starts at the default branch's tip. */
  branch?: string;
  /** The first parent, or `null` for none. On an existing branch this is a force-push. */
  from?: string | null;
  /** Further parents. Their changes are merged in, and `files` then resolves any conflict. */
  merge?: string[];
  /** Defaults to one minute after the previous commit, so commit ids are the same on every run. */
  date?: Date;
}

const DEFAULT_AUTHOR: GitIdentity = { name: "maintainer", email: "maintainer@users.invalid" };
const FIRST_COMMIT_TIME = Date.parse("2026-01-01T00:00:00Z");
const MINUTE = 60_000;
const MERGE_CONFLICT_STATUS = 1;

/** A bare repository in a temporary folder, written through `git fast-import`. */
export class GitRepository {
  readonly path: string;
  readonly defaultBranch: string;
  private readonly tips = new Map<string, string>();
  private commitCount = 0;

  constructor({ defaultBranch = "main", parentFolder = tmpdir() } = {}) {
    this.path = mkdtempSync(join(parentFolder, "remit-git-"));
    this.defaultBranch = defaultBranch;
    this.run(["init", "--bare", "--template=", `--initial-branch=${defaultBranch}`]);
  }

  /** Writes one commit and returns its id. */
  commit(spec: CommitSpec): string {
    return this.commitAll([spec]).join("");
  }

  /** Writes commits in order, in one process unless they merge, and returns their ids. */
  commitAll(specs: CommitSpec[]): string[] {
    // A merge needs its parents on disk, so it starts a new import.
    const nextMerge = specs.findIndex((spec, index) => index > 0 && spec.merge !== undefined);
    if (nextMerge === -1) return this.importCommits(specs);
    return [
      ...this.importCommits(specs.slice(0, nextMerge)),
      ...this.commitAll(specs.slice(nextMerge)),
    ];
  }

  /** The tip of a branch that was written through this object. */
  tip(branch = this.defaultBranch): string | undefined {
    return this.tips.get(branch);
  }

  /** Creates a branch or moves it anywhere. */
  setBranch(branch: string, revision: string): void {
    const sha = this.resolve(revision);
    this.run(["update-ref", `refs/heads/${branch}`, sha]);
    this.tips.set(branch, sha);
  }

  deleteBranch(branch: string): void {
    this.run(["update-ref", "-d", `refs/heads/${branch}`]);
    this.tips.delete(branch);
  }

  resolve(revision: string): string {
    if (/^[0-9a-f]{40}$/.test(revision)) return revision;
    return this.tips.get(revision) ?? this.text(["rev-parse", "--verify", revision]);
  }

  /** Runs git here, away from the user's configuration, and returns its output. */
  run(args: string[], { input, allowStatus }: { input?: Buffer; allowStatus?: number } = {}) {
    const result = spawnSync("git", ["--git-dir", this.path, "-c", "core.fsync=none", ...args], {
      input,
      maxBuffer: Infinity,
      env: { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: "1" },
    });
    if (result.status !== 0 && result.status !== allowStatus) {
      const reason = result.stderr as Buffer | null;
      throw new Error(`git ${args.join(" ")} failed: ${String(reason)}`, { cause: result.error });
    }
    return result.stdout;
  }

  text(args: string[]): string {
    return this.run(args).toString().trim();
  }

  remove(): void {
    rmSync(this.path, { recursive: true, force: true });
  }

  private importCommits(specs: CommitSpec[]): string[] {
    const marks = new Map<string, string>();
    const latest = (branch: string) => marks.get(branch) ?? this.tips.get(branch);
    const firstParent = ({ from, branch = this.defaultBranch }: CommitSpec) => {
      if (from === null) return undefined;
      if (from === undefined) return latest(branch) ?? latest(this.defaultBranch);
      return latest(from) ?? this.resolve(from);
    };

    const commands = specs.flatMap((spec, index) => {
      const mark = `:${index + 1}`;
      const commit = this.commitCommands(spec, mark, firstParent(spec));
      marks.set(spec.branch ?? this.defaultBranch, mark);
      return commit;
    });
    const input = Buffer.concat(commands.map((command) => Buffer.from(command)));
    const args = ["-c", "fastimport.unpackLimit=0", "fast-import", "--quiet", "--force"];
    const shas = this.run(args, { input }).toString().split("\n").filter(Boolean);
    shas.forEach((sha, index) => this.tips.set(specs[index]?.branch ?? this.defaultBranch, sha));
    return shas;
  }

  private commitCommands(spec: CommitSpec, mark: string, parent: string | undefined): Chunk[] {
    const { author = DEFAULT_AUTHOR, committer = author, message = "Change files" } = spec;
    const ref = `refs/heads/${spec.branch ?? this.defaultBranch}`;
    const date = spec.date ?? new Date(FIRST_COMMIT_TIME + this.commitCount * MINUTE);
    this.commitCount += 1;
    return [
      `reset ${ref}\ncommit ${ref}\nmark ${mark}\n`,
      `author ${identityLine(author, date)}\ncommitter ${identityLine(committer, date)}\n`,
      ...dataCommand(`${message}\n`),
      ...(parent ? [`from ${parent}\n`, ...this.mergeCommands(parent, spec.merge ?? [])] : []),
      ...Object.entries(spec.files ?? {}).flatMap(([path, content]) => fileCommand(path, content)),
      `\nget-mark ${mark}\n`,
    ];
  }

  private mergeCommands(firstParent: string, revisions: string[]): string[] {
    const parents = revisions.map((revision) => this.resolve(revision));
    const [second, ...others] = parents;
    if (second === undefined) return [];
    const commands = parents.map((parent) => `merge ${parent}\n`);
    // Git merges two trees at a time, so an octopus merge takes its changes from `files` alone.
    if (others.length > 0) return commands;
    const args = ["merge-tree", "--write-tree", "--allow-unrelated-histories", firstParent, second];
    const tree = this.run(args, { allowStatus: MERGE_CONFLICT_STATUS }).toString().slice(0, 40);
    return [...commands, `M 040000 ${tree} ""\n`];
  }
}

type Chunk = string | Buffer;

function identityLine({ name, email }: GitIdentity, date: Date): string {
  return `${name} <${email}> ${Math.floor(date.getTime() / 1000)} +0000`;
}

function dataCommand(content: Chunk): Chunk[] {
  return [`data ${Buffer.byteLength(content)}\n`, content, "\n"];
}

function fileCommand(path: string, content: FileContent): Chunk[] {
  const escaped = path
    .replace(/["\\]/g, "\\$&")
    .replaceAll("\n", "\\n")
    .replace(RAW_BYTES, (byte) => `\\${(byte.charCodeAt(0) - RAW_BYTE_BASE).toString(8)}`);
  const quoted = `"${escaped}"`;
  const inline = (mode: string, data: Chunk) => [
    `M ${mode} inline ${quoted}\n`,
    ...dataCommand(data),
  ];
  if (content === null) return [`D ${quoted}\n`];
  if (typeof content === "string" || Buffer.isBuffer(content)) return inline("100644", content);
  if ("symlink" in content) return inline("120000", content.symlink);
  if ("executable" in content) return inline("100755", content.executable);
  return [`M 160000 ${content.submodule} ${quoted}\n`];
}
