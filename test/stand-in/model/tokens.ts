import { randomUUID } from "node:crypto";
import type { Account, Who } from "./accounts.js";
import type { App, Permissions } from "./app.js";
import type { Repository } from "./repository.js";
import type { World } from "./world.js";

export interface Token {
  account: Account;
  /** Set for installation tokens, which include the one that Actions hands out. */
  app?: App;
  permissions: Permissions;
  /** Public repositories can be read from outside a token's reach, but not written. */
  reaches(repository: Repository): boolean;
}

export interface TokenOptions {
  /** Replaces the default permissions. */
  permissions?: Permissions;
  /** Replaces the default reach. */
  repositories?: Repository[];
}

const everything = (level: "read" | "write"): Permissions => ({
  contents: level,
  issues: level,
  pull_requests: level,
  checks: level,
});

/** Issues tokens. For anonymous access, send none. */
export class Tokens {
  /** What the API states for an installation's token. */
  lifetimeMinutes = 60;
  private readonly byValue = new Map<string, Token>();

  constructor(private readonly world: World) {}

  /** The App's bot, reaching every repository of the same installation. */
  installation(repository: Repository, options: TokenOptions = {}): string {
    const { app } = this.world;
    const reaches = (other: Repository) => other.isInstalled && other.owner === repository.owner;
    return this.issue({ account: app.bot, app, permissions: app.permissions, reaches }, options);
  }

  /** `github-actions[bot]` in a workflow that may write pull requests and checks. */
  actions(repository: Repository, options: TokenOptions = {}): string {
    const app = this.world.actionsApp;
    const permissions: Permissions = {
      ...everything("read"),
      pull_requests: "write",
      checks: "write",
    };
    const reaches = (other: Repository) => other === repository;
    return this.issue({ account: app.bot, app, permissions, reaches }, options);
  }

  /** What a workflow gets on a fork's pull request. */
  readOnly(repository: Repository): string {
    return this.actions(repository, { permissions: everything("read") });
  }

  /** A person's token. Their role in each repository limits it further. */
  user(who: Who, options: TokenOptions = {}): string {
    const account = this.world.accounts.get(who);
    return this.issue({ account, permissions: everything("write"), reaches: () => true }, options);
  }

  find(value: string): Token | undefined {
    return this.byValue.get(value);
  }

  revoke(value: string): void {
    this.byValue.delete(value);
  }

  private issue(defaults: Token, { permissions, repositories }: TokenOptions): string {
    const value = `stand-in-${randomUUID()}`;
    this.byValue.set(value, {
      ...defaults,
      permissions: { ...(permissions ?? defaults.permissions), metadata: "read" },
      reaches: (repository) => repositories?.includes(repository) ?? defaults.reaches(repository),
    });
    return value;
  }
}

/** Whether the repository exists, as far as this caller can tell. */
export function canSee(token: Token | undefined, repository: Repository): boolean {
  if (!repository.isPrivate) return true;
  if (!token?.reaches(repository)) return false;
  return token.app !== undefined || repository.hasRole(token.account, "read");
}

export function canRead(token: Token | undefined, repository: Repository, permission: string) {
  if (!repository.isPrivate) return true;
  return canSee(token, repository) && token?.permissions[permission] !== undefined;
}
