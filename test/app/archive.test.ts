import { expect, test } from "@jest/globals";
import { isClosed } from "../../report/ledger.js";
import { readMarker } from "../../github/publish/markers.js";
import { summaryOf } from "../support/on-github.js";
import { CLEAN, conclusionsOf, newestCheckOf, Scene } from "./scene.js";

const scene = new Scene();
const DOWNLOAD = { path: /^\/_codeload\// };
const OUTAGE = { status: 503, times: Infinity };

/** Only the archive shows that an unchanged file needs the export that this removes. */
function open() {
  const repository = scene.repository();
  repository.commit({
    files: {
      ".github/remit.yml": "mode: enforce\nrules: { integrity/broken-reference: block }\n",
      "net.js": "export const retry = 1;\nexport const wait = 2;\n",
      "app.js": 'import { retry } from "./net.js";\nexport default retry;\n',
    },
  });
  return scene.open({ "net.js": "export const wait = 2;\n" }, repository);
}

test("an archive that fails and is then cut short is asked for again, and nothing is shown meanwhile", async () => {
  scene.github.faults.answer(DOWNLOAD, { status: 503 });
  scene.github.faults.cutShort(DOWNLOAD);
  expect(conclusionsOf(await open())).toEqual(["failure"]);
  expect(scene.github.requestsTo(DOWNLOAD)).toHaveLength(3);
});

test("a check that an outage left neutral is mended on catching up", async () => {
  scene.github.faults.answer(DOWNLOAD, OUTAGE);
  const pull = await open();
  expect(newestCheckOf(pull).summary).toContain("answered with status 503");

  scene.github.faults.clear();
  const { installationId, id: repositoryId } = pull.repository;
  await scene.app.service.enqueue({ kind: "sync-repository", installationId, repositoryId });
  await scene.app.idle();
  expect(conclusionsOf(pull)).toEqual(["neutral", "failure"]);
});

test("a refused archive is asked for once, and neither clears a known finding nor calls it fixed", async () => {
  const pull = await open();
  // A running App would still have the archive.
  await scene.restart();
  scene.github.clearRequests();
  scene.github.faults.answer(DOWNLOAD, { ...OUTAGE, status: 403 });
  await scene.app.handle(scene.github.events.pullRequest(pull, "reopened"));
  expect(scene.github.requestsTo(DOWNLOAD)).toHaveLength(1);
  expect(newestCheckOf(pull).conclusion).toBe("failure");

  await scene.app.handle(scene.push(pull, CLEAN));
  expect(readMarker("summary", summaryOf(pull) ?? "")?.entries.map(isClosed)).toEqual([false]);
});
