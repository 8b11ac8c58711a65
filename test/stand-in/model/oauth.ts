import type { Account, Who } from "./accounts.js";
import type { World } from "./world.js";

/** What an authorisation code stands for. */
export interface Grant {
  account: Account;
  redirectUri: string;
  challenge: string | undefined;
}

/** The state of sign-in with GitHub. */
export class OAuth {
  /** As registered with the App. A request may name no other. */
  readonly callbackUrls: string[] = [];
  /** By code. Each can be exchanged once. */
  readonly grants = new Map<string, Grant>();
  /** Who answers the request for authorisation. With nobody, it is declined. */
  visitor: Account | undefined;
  private readonly issued: { account: Account; token: string }[] = [];

  constructor(private readonly world: World) {}

  browseAs(who: Who | undefined): void {
    this.visitor = who === undefined ? undefined : this.world.accounts.get(who);
  }

  /** A user access token can do only what both the person and the App can. */
  issueToken(account: Account): string {
    const token = this.world.tokens.user(account, { permissions: this.world.app.permissions });
    this.issued.push({ account, token });
    return token;
  }

  /** The person withdraws the App's authorisation. */
  revoke(who: Who): void {
    const account = this.world.accounts.get(who);
    for (const one of this.issued) if (one.account === account) this.world.tokens.revoke(one.token);
  }
}
