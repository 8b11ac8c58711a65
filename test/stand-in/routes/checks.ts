import type { App } from "../model/app.js";
import type { CheckRun } from "../model/check-run.js";
import type { Repository } from "../model/repository.js";
import { annotationView, checkRunView } from "../views/checks.js";
import { readableRepository, requireWrite } from "./access.js";
import { checkIdentity, checkUpdate, type CheckUpdate } from "./check-requests.js";
import { requireCommit } from "./commits.js";
import { ApiError, found, paginate, param, readBody, REPOSITORY } from "./http.js";
import type { Api, Call } from "./http.js";

const CHECK_RUN = `${REPOSITORY}/check-runs/:id`;

function requireCheckingApp(call: Call, repository: Repository): App {
  const { app } = requireWrite(call, repository, "checks");
  if (!app) throw new ApiError(403, "You must authenticate via a GitHub App.");
  return app;
}

function findRun(call: Call): CheckRun {
  const { allCheckRuns } = readableRepository(call, "checks");
  return found(allCheckRuns.find(({ id }) => String(id) === param(call, "id")));
}

function queueRun(repository: Repository, app: App, name: string, headSha: string): CheckRun {
  const { world } = repository;
  const sibling = repository.checkRuns(headSha).find((run) => run.app === app);
  const run: CheckRun = {
    id: world.nextId(),
    suiteId: sibling?.suiteId ?? world.nextId(),
    repository,
    app,
    name,
    headSha,
    status: "queued",
    conclusion: null,
    externalId: null,
    detailsUrl: null,
    startedAt: world.tick(),
    completedAt: null,
    title: null,
    summary: null,
    text: null,
    annotations: [],
    actions: [],
  };
  repository.allCheckRuns.push(run);
  return run;
}

function applyUpdate(run: CheckRun, update: CheckUpdate): void {
  run.name = update.name ?? run.name;
  run.externalId = update.external_id ?? run.externalId;
  run.detailsUrl = update.details_url ?? run.detailsUrl;
  run.startedAt = update.started_at ?? run.startedAt;
  run.actions = update.actions ?? run.actions;
  if (update.conclusion) {
    run.status = "completed";
    run.conclusion = update.conclusion;
    run.completedAt = update.completed_at ?? run.repository.world.tick();
  } else if (update.status) {
    run.status = update.status;
    run.conclusion = null;
    run.completedAt = null;
  }
  if (update.output) {
    run.title = update.output.title;
    run.summary = update.output.summary;
    run.text = update.output.text ?? run.text;
    run.annotations.push(...(update.output.annotations ?? []));
  }
}

function isLatestOfItsName(run: CheckRun, index: number, newestFirst: CheckRun[]): boolean {
  return newestFirst.findIndex(({ app, name }) => app === run.app && name === run.name) === index;
}

export function checkRoutes(api: Api): void {
  api.post(`${REPOSITORY}/check-runs`, async (call) => {
    const repository = readableRepository(call, "checks");
    const app = requireCheckingApp(call, repository);
    const { name, head_sha: headSha } = await readBody(call, checkIdentity);
    const update = await readBody(call, checkUpdate);
    const run = queueRun(repository, app, name, requireCommit(repository, headSha));
    applyUpdate(run, update);
    return call.json(checkRunView(run), 201);
  });

  api.patch(CHECK_RUN, async (call) => {
    const run = findRun(call);
    if (requireCheckingApp(call, run.repository) !== run.app) {
      throw new ApiError(403, "A check run can be changed only by the App that created it.");
    }
    applyUpdate(run, await readBody(call, checkUpdate));
    return call.json(checkRunView(run));
  });

  api.get(CHECK_RUN, (call) => call.json(checkRunView(findRun(call))));

  api.get(`${CHECK_RUN}/annotations`, (call) => {
    const run = findRun(call);
    return call.json(paginate(call, run.annotations).map((each) => annotationView(run, each)));
  });

  api.get(`${REPOSITORY}/commits/:ref/check-runs`, (call) => {
    const repository = readableRepository(call, "checks");
    const { check_name: name, app_id: appId, status, filter } = call.req.query();
    const runs = repository
      .checkRuns(requireCommit(repository, param(call, "ref")))
      .reverse()
      .filter((run) => !run.isSuperseded || call.var.world.assumptions.listsSupersededChecks)
      .filter((run, index, all) => filter === "all" || isLatestOfItsName(run, index, all))
      .filter((run) => !name || run.name === name)
      .filter((run) => !appId || String(run.app.id) === appId)
      .filter((run) => !status || run.status === status);
    const page = paginate(call, runs);
    return call.json({ total_count: runs.length, check_runs: page.map(checkRunView) });
  });
}
