export interface Account {
  id: number;
  /** As REST spells it: most bots end in `[bot]`. */
  login: string;
  graphqlLogin: string;
  type: "User" | "Bot" | "Organization";
  /** With `email`, this lets an account stand as a commit's author. */
  name: string;
  email: string;
}

/** An account, or a login. An unknown login is registered when it is first used. */
export type Who = Account | string;

export type AccountDetails = Partial<Omit<Account, "login">>;

export class Accounts {
  private readonly byLogin = new Map<string, Account>();

  add(login: string, details: AccountDetails = {}): Account {
    if (this.find(login)) throw new Error(`${login} exists already. Add accounts before use.`);
    const account: Account = {
      id: 1000 + this.byLogin.size,
      login,
      graphqlLogin: login.replace(/\[bot\]$/, ""),
      type: login.endsWith("[bot]") ? "Bot" : "User",
      name: login,
      email: `${login}@users.invalid`,
      ...details,
    };
    this.byLogin.set(login.toLowerCase(), account);
    return account;
  }

  get(who: Who, detailsIfNew?: AccountDetails): Account {
    return typeof who === "string" ? (this.find(who) ?? this.add(who, detailsIfNew)) : who;
  }

  find(login: string): Account | undefined {
    return this.byLogin.get(login.toLowerCase());
  }

  /** How GitHub links a commit to an account. Anyone can write any address. */
  findByEmail(email: string): Account | undefined {
    const noReplyId = /^(\d+)\+.*@users\.noreply\./.exec(email)?.[1];
    return [...this.byLogin.values()].find(
      (account) => account.email === email || String(account.id) === noReplyId,
    );
  }
}
