import type { Change, GitIdentity } from "../change.js";
import { AGENTS } from "./agents.js";
import { claimedAccountOf, coAuthorsOf, isPerson } from "./identities.js";
import type { CommitProvenance } from "./provenance.js";

/** How Jules and Devin name the person in a description. */
const NAMED_IN_DESCRIPTION = [
  /\bstarted by @(?<who>[a-z\d][a-z\d-]{0,38})/i,
  /^[#*_ ]{0,8}Requested by\b[^\n@]{0,120}(?:\S{1,64}@\S{1,200}[^\n@]{0,20})?\B@(?<who>[a-z\d][a-z\d-]{0,38})/im,
  /^[#*_ ]{0,8}Requested by\b[*_: ]{1,6}(?<who>\p{L}[\p{L}\d .'-]{0,60})(?![^\s(])/imu,
];

/** Who asked for an agent's work: a login or a name, and never an address. */
export function requesterOf(change: Change, commits: CommitProvenance[]): string | null {
  if (change.opener && !change.opener.isBot) return change.opener.login;

  for (const pattern of NAMED_IN_DESCRIPTION) {
    const who = pattern.exec(change.description)?.groups?.who;
    if (who !== undefined) return who.trim();
  }

  // An agent that commits as itself names the person as co-author. Others commit as the person.
  const marked = change.commits.filter((_, index) => commits[index]?.agent);
  const person = (marked.length > 0 ? marked : change.commits)
    .flatMap((commit) => [commit.author, ...coAuthorsOf(commit)])
    .find((identity) => isPerson(identity) && !isCustomAgentName(identity));
  return person ? displayNameOf(person) : null;
}

function isCustomAgentName({ name }: GitIdentity): boolean {
  return AGENTS.some(({ customNames }) => customNames?.includes(name.toLowerCase()));
}

function displayNameOf(person: GitIdentity): string {
  const suffix = AGENTS.find(
    ({ nameSuffix }) => nameSuffix && person.name.endsWith(nameSuffix),
  )?.nameSuffix;
  return claimedAccountOf(person)?.login ?? person.name.replace(suffix ?? "", "");
}
