// What a click on the detail page does.
import * as z from "zod/mini";
import { canWrite, NEEDS_WRITE, type Permission, shownOf } from "../../core/triage/authorise.js";
import { permissionOf } from "../../github/accounts.js";
import { type GitHub, isRefusal } from "../../github/client.js";
import { authoriseRequest } from "../../pipeline/commands.js";
import { timeOf } from "../store/schema.js";
import type { WebOptions } from "./context.js";
import { deciderOf } from "./model/decider.js";
import type { Pull } from "./model/records.js";
import { saveHandBack } from "./queries.js";

const reason = z._default(z.string(), "");

const clickSchema = z.intersection(
  // What the page showed, and a name for the form, so that sending it twice records it once.
  z.object({ head: z.string(), policy: z.string(), form: z.uuid() }),
  z.discriminatedUnion("kind", [
    z.object({
      kind: z.enum(["accept", "wrong", "reopen"]),
      id: z.string().check(z.regex(/^[\da-f]{64}$/)),
      reason,
    }),
    z.object({ kind: z.literal("scope-add"), glob: z.string(), reason }),
    z.object({ kind: z.literal("override"), reason }),
    z.object({ kind: z.literal("recheck") }),
    z.object({ kind: z.enum(["wait", "resume"]) }),
  ]),
);

export type Click = z.infer<typeof clickSchema>;

export interface Refusal {
  status: 403 | 409;
  /** A message, whose backticks mark code. */
  text: string;
}

/** A double click is recorded once. But a form from before a later decision must not seem to work. */
const USED_FORM: Refusal = {
  status: 409,
  text: "That form had been sent before, so nothing was recorded. This is how it stands now.",
};

/** Commands are dated by GitHub's clock, which may be ahead. The newest decision must still win. */
function timeAfter(decisions: Pull["decisions"], now: Date): string {
  const last = decisions.at(-1);
  return timeOf(Math.max(now.getTime(), last ? Date.parse(last.at) + 1 : 0));
}

export function parseClick(form: object): Click | undefined {
  return clickSchema.safeParse(form).data;
}

/** Asked at each click, never from the cache. GitHub tells only people who can write. */
export async function permissionNow(asViewer: GitHub, pull: Pull, login: string) {
  const [owner = "", repo = ""] = pull.repository.fullName.split("/");
  return permissionOf(asViewer, { owner, repo }, login).catch((error: unknown): Permission => {
    if (isRefusal(error)) return "none";
    throw error;
  });
}

export async function carryOut(
  click: Click,
  pull: Pull,
  person: { login: string; permission: Permission },
  { db, submit, now }: WebOptions,
): Promise<Refusal | null> {
  const { result } = pull;
  const key = { repositoryId: pull.repository.id, number: pull.number };
  if (!canWrite(person.permission)) return { status: 403, text: NEEDS_WRITE };
  if (click.kind === "recheck") {
    if (pull.state !== "open")
      return { status: 409, text: "Only open pull requests are reviewed." };
    await submit(key, []);
    return null;
  }
  if (result?.change.head !== click.head || result.policy.digest !== click.policy) {
    const text =
      "The pull request or its policy changed after you opened the page, so nothing was recorded. This is how it stands now.";
    return { status: 409, text };
  }

  switch (click.kind) {
    case "wait":
    case "resume": {
      const handBack = click.kind === "wait" ? { by: person.login, head: click.head } : null;
      await saveHandBack(db, pull, handBack);
      return null;
    }
    default: {
      const source = `page:${click.form}:${click.kind}`;
      if (pull.decisions.slice(0, -1).some((earlier) => earlier.source === source))
        return USED_FORM;
      const answer = await authoriseRequest(click, {
        shown: shownOf(result),
        actor: deciderOf(pull, person.login, person.permission),
        source,
        at: timeAfter(pull.decisions, now()),
      });
      if ("refusal" in answer) return { status: 403, text: answer.refusal };
      await submit(key, [answer.decision]);
      return null;
    }
  }
}
