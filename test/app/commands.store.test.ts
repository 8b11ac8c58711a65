import { expect, test } from "@jest/globals";
import { listDecisions } from "../../app/store/decisions.js";
import type { PullRequest } from "../stand-in/index.js";
import { conclusionsOf, forbidden, newestCheckOf, Scene } from "./scene.js";

const scene = new Scene();

const say = (pull: PullRequest, body: string, author = "writer") =>
  scene.github.events.issueComment(pull.comment(author, body));
const recordOf = async ({ repository, number }: PullRequest) =>
  (await listDecisions(scene.db, { repositoryId: repository.id, number })).map(
    ({ kind, by }) => `${kind} by ${by}`,
  );

test("a command delivered twice is recorded and acknowledged once", async () => {
  const pull = await scene.open(forbidden(2));
  const accept = say(pull, `/remit accept ${await scene.findingIdOf(pull)} Agreed`);
  await scene.app.handle(accept, accept);
  expect(await recordOf(pull)).toEqual(["accept by writer"]);
  expect(conclusionsOf(pull)).toEqual(["failure", "success"]);
  expect(pull.comments[1].reactions).toHaveLength(1);
});

test("a reply in a finding's thread needs no id", async () => {
  const pull = await scene.open(forbidden(2));
  const reply = pull.reviewComments[0].reply("writer", "/remit wrong Not ours");
  await scene.app.handle(scene.github.events.reviewComment(reply));
  expect(await recordOf(pull)).toEqual(["wrong by writer"]);
});

test("someone who cannot write decides nothing, and is told so", async () => {
  const pull = await scene.open(forbidden(2));
  await scene.app.handle(say(pull, `/remit accept ${await scene.findingIdOf(pull)} Ok`, "visitor"));
  expect(await recordOf(pull)).toEqual([]);
  expect(conclusionsOf(pull)).toEqual(["failure"]);
  expect(pull.comments.at(-1)?.body).toContain("Not done");
});

test("a push between a command and its handling is not covered", async () => {
  const pull = await scene.open(forbidden(2));
  const firstHead = pull.headSha;
  const override = say(pull, "/remit override Read it myself", "maintainer");
  await scene.app.handle(scene.push(pull, forbidden(200)));
  await scene.app.handle(override);

  const key = { repositoryId: pull.repository.id, number: pull.number };
  expect(await listDecisions(scene.db, key)).toMatchObject([{ kind: "override", head: firstHead }]);
  expect(newestCheckOf(pull).conclusion).toBe("failure");
});

test("commands count in the order written, not the order delivered", async () => {
  const pull = await scene.open(forbidden(2));
  const id = await scene.findingIdOf(pull);
  const accept = say(pull, `/remit accept ${id} Agreed`);
  await scene.app.handle(say(pull, `/remit reopen ${id}`, "maintainer"), accept);
  expect(await recordOf(pull)).toEqual(["accept by writer", "reopen by maintainer"]);
  expect(newestCheckOf(pull).conclusion).toBe("failure");
});

test("a command outlasts more failures than a review is given", async () => {
  const pull = await scene.open(forbidden(2));
  scene.github.faults.answer({ path: "/permission" }, { status: 422, times: 5 });
  await scene.app.handle(say(pull, `/remit accept ${await scene.findingIdOf(pull)} Agreed`));
  expect(await recordOf(pull)).toEqual(["accept by writer"]);
});

test("a decision on a closed pull request changes what is stored, and posts no check", async () => {
  const pull = await scene.open(forbidden(2));
  pull.close();
  await scene.app.handle(say(pull, `/remit accept ${await scene.findingIdOf(pull)} Agreed`));
  expect(await scene.rowOf(pull)).toMatchObject({ state: "closed", verdict: "allow" });
  expect(conclusionsOf(pull)).toEqual(["failure"]);
});

test("an ordinary comment costs no request", async () => {
  const pull = await scene.open(forbidden(2));
  scene.github.clearRequests();
  await scene.app.handle(say(pull, "Looks fine to me."));
  expect(scene.github.requests).toEqual([]);
});
