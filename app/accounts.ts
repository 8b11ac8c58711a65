/** The logins, in lower case, whose installations are served. Anyone can install a public App. */
export type Accounts = readonly string[];

export const EVERY_ACCOUNT = "*";

/** With no list, all are served: GitHub itself keeps a private App to its owner. */
export function isServed(accounts: Accounts | null, login: string): boolean {
  if (accounts === null) return true;
  return accounts.includes(EVERY_ACCOUNT) || accounts.includes(login.toLowerCase());
}
