import type { Account, Commit, GitIdentity } from "../change.js";
import { type AgentMarks, AGENTS, DEPENDENCY_BOTS } from "./agents.js";

const NOREPLY = /^(?:(?<id>\d+)\+)?(?<login>[^@]+)@users\.noreply\.github\.com$/;

export interface Trailer {
  /** In lower case. */
  key: string;
  value: string;
}

export function agentOfAccount({ id, login, isBot }: Account): AgentMarks | undefined {
  const name = login.toLowerCase();
  return AGENTS.find(
    ({ accountIds = [], reportedAccounts = [], botLogins = [] }) =>
      (id !== null && accountIds.includes(id)) ||
      reportedAccounts.some((known) => known.id === id && known.login === name) ||
      (isBot && botLogins.includes(name)),
  );
}

export function agentOfIdentity(identity: GitIdentity): AgentMarks | undefined {
  const account = claimedAccountOf(identity);
  const [name, email] = [identity.name.toLowerCase(), identity.email.toLowerCase()];
  return (
    (account && agentOfAccount(account)) ??
    AGENTS.find(({ emails }) => emails?.includes(email)) ??
    AGENTS.find(({ botLogins }) => botLogins?.some((login) => name === `${login}[bot]`))
  );
}

export function isDependencyBot(account: Account | null): boolean {
  return account !== null && account.isBot && DEPENDENCY_BOTS.includes(account.login);
}

/** The account that a noreply address names. Anyone can write the address. */
export function claimedAccountOf({ email }: GitIdentity): Account | null {
  const { id, login } = NOREPLY.exec(email.toLowerCase())?.groups ?? {};
  if (login === undefined) return null;
  return {
    login: login.replace(/\[bot\]$/, ""),
    id: id ? Number(id) : null,
    isBot: login.endsWith("[bot]"),
  };
}

export function isPerson(identity: GitIdentity): boolean {
  const looksAutomated = /\[bot\]|\bbot$|^copilot\b|^github$/i.test(identity.name);
  return identity.name !== "" && !looksAutomated && !agentOfIdentity(identity);
}

/** Reads every line, not only the last paragraph: a squash buries trailers mid-message. */
export function trailerOf(line: string): Trailer | null {
  const { key, value } =
    /^[\s*-]{0,8}(?<key>[a-z][\w-]{0,40}):(?<value>.*)$/i.exec(line)?.groups ?? {};
  return key === undefined || value === undefined
    ? null
    : { key: key.toLowerCase(), value: value.trim() };
}

export function coAuthorsOf(commit: Commit): GitIdentity[] {
  return commit.message
    .split("\n")
    .flatMap((line) => trailerOf(line.trim()) ?? [])
    .filter(({ key }) => key === "co-authored-by")
    .map(({ value }) => parseIdentity(value));
}

/** `Name <address>`, where some tools leave the brackets out. */
export function parseIdentity(text: string): GitIdentity {
  const words = text.split(/[\s<>]+/).filter((word) => word !== "");
  const email = words.findLast((word) => word.includes("@")) ?? "";
  return { name: words.filter((word) => word !== email).join(" "), email };
}
