import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

const SETTINGS = ["user.name=Test", "user.email=test@users.invalid", "commit.gpgSign=false"];

const scratch = mkdtempSync(join(tmpdir(), "remit-checkouts-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** A repository with a working tree, as a person has it. It is removed after the tests. */
export class LocalCheckout {
  readonly path = mkdtempSync(join(scratch, "project-"));

  /** On `main`, with one commit if there are files. */
  static with(files?: Record<string, string>): LocalCheckout {
    const checkout = new LocalCheckout();
    checkout.git("init", "--initial-branch=main");
    if (files) checkout.commit("Start", files);
    return checkout;
  }

  git(...args: string[]): string {
    const options = ["-C", this.path, ...SETTINGS.flatMap((setting) => ["-c", setting])];
    return execFileSync("git", [...options, ...args], { encoding: "utf8", stdio: "pipe" }).trim();
  }

  save(files: Record<string, string>): void {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(this.path, path)), { recursive: true });
      writeFileSync(join(this.path, path), text);
    }
  }

  commit(message: string, files: Record<string, string> = {}): string {
    this.save(files);
    this.git("add", "--all");
    this.git("commit", "--allow-empty", "--message", message);
    return this.git("rev-parse", "HEAD");
  }

  clone(...flags: string[]): LocalCheckout {
    this.git("config", "uploadpack.allowFilter", "true");
    const clone = new LocalCheckout();
    clone.git("clone", ...flags, pathToFileURL(this.path).href, ".");
    return clone;
  }

  /** Points the remote at a folder that is not there. */
  goOffline(): void {
    this.git("remote", "set-url", "origin", join(scratch, "gone"));
  }

  /** Deletes a loose object, or puts other bytes in its place. */
  damage(name: string, bytes?: Buffer): void {
    const id = this.git("rev-parse", name);
    const file = join(this.path, ".git/objects", id.slice(0, 2), id.slice(2));
    rmSync(file);
    if (bytes) writeFileSync(file, bytes);
  }
}
