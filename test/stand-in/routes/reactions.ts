import { z } from "zod";
import type { Issue } from "../model/issue.js";
import type { Comment } from "../model/post.js";
import { reactionView } from "../views/issues.js";
import { requireWrite } from "./access.js";
import { readBody, type Call } from "./http.js";

const reactionRequest = z.object({
  content: z.enum(["+1", "-1", "laugh", "confused", "heart", "hooray", "rocket", "eyes"]),
});

/** Repeating a reaction answers 200 and adds nothing. */
export async function react(call: Call, issue: Issue, comment: Comment): Promise<Response> {
  const { world } = call.var;
  const { account: user } = requireWrite(call, issue.repository, issue.permission);
  const { content } = await readBody(call, reactionRequest);
  const earlier = comment.reactions.find(
    (other) => other.user === user && other.content === content,
  );
  if (earlier) return call.json(reactionView(world, earlier));
  const reaction = { id: world.nextId(), user, content, createdAt: world.tick() };
  comment.reactions.push(reaction);
  return call.json(reactionView(world, reaction), 201);
}
