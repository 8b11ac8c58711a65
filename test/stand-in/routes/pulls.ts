import { MAX_LISTED_COMMITS } from "../model/pull-request.js";
import { commitView, fileView } from "../views/commits.js";
import { pullSummaryView, pullView } from "../views/pulls.js";
import { readablePull, readableRepository } from "./access.js";
import { MAX_LISTED_FILES, wholeDiff } from "./commits.js";
import { accepts, forApiVersion, paginate, REPOSITORY, type Api } from "./http.js";

export const PULL = `${REPOSITORY}/pulls/:number{[0-9]+}`;

export function pullRoutes(api: Api): void {
  api.get(`${REPOSITORY}/pulls`, (call) => {
    const { state = "open", head, base, direction } = call.req.query();
    const matching = readableRepository(call, "pull_requests")
      .pulls.filter((pull) => state === "all" || pull.state === state)
      .filter((pull) => !base || pull.base === base)
      .filter((pull) => !head || head === `${pull.headRepository.owner.login}:${pull.head}`);
    const page = paginate(call, direction === "asc" ? matching : matching.reverse());
    return call.json(
      page.map((pull) => forApiVersion(call, pullSummaryView(pull, pull.readRevision()))),
    );
  });

  api.get(PULL, (call) => {
    const pull = readablePull(call);
    const revision = pull.readRevision();
    if (accepts(call, "diff")) return wholeDiff(call, pull.diff(revision));
    return call.json(forApiVersion(call, pullView(pull, revision)));
  });

  api.get(`${PULL}/files`, (call) => {
    const pull = readablePull(call);
    const revision = pull.readRevision();
    const page = paginate(call, pull.diff(revision).files.slice(0, MAX_LISTED_FILES));
    return call.json(page.map((file) => fileView(pull.repository, file, revision.headSha)));
  });

  api.get(`${PULL}/commits`, (call) => {
    const pull = readablePull(call);
    const page = paginate(call, pull.commits(pull.readRevision()).slice(0, MAX_LISTED_COMMITS));
    return call.json(page.map((commit) => commitView(pull.repository, commit)));
  });
}
