import type { Annotation, CheckRun } from "../model/check-run.js";
import { appView, nodeId } from "./accounts.js";
import { encodePath } from "./commits.js";
import { pullLinks } from "./issues.js";

/** Pull requests from forks are left out, as on GitHub. */
function checkedPullsView({ repository, headSha }: CheckRun) {
  const repo = { id: repository.id, name: repository.name, url: repository.apiUrl };
  return repository.pulls
    .filter((pull) => pull.state === "open" && pull.headRepository === repository)
    .filter((pull) => pull.headSha === headSha)
    .map((pull) => ({
      id: pull.id,
      number: pull.number,
      url: pullLinks(pull).url,
      head: { ref: pull.head, sha: pull.headSha, repo },
      base: { ref: pull.base, sha: pull.baseSha, repo },
    }));
}

export function checkRunView(run: CheckRun) {
  const url = `${run.repository.apiUrl}/check-runs/${run.id}`;
  return {
    id: run.id,
    node_id: nodeId("CheckRun", run.id),
    url,
    html_url: `${run.repository.htmlUrl}/runs/${run.id}`,
    name: run.name,
    head_sha: run.headSha,
    status: run.status,
    conclusion: run.conclusion,
    external_id: run.externalId,
    details_url: run.detailsUrl,
    started_at: run.startedAt,
    completed_at: run.completedAt,
    output: {
      title: run.title,
      summary: run.summary,
      text: run.text,
      annotations_count: run.annotations.length,
      annotations_url: `${url}/annotations`,
    },
    check_suite: { id: run.suiteId },
    app: appView(run.repository.world, run.app),
    pull_requests: checkedPullsView(run),
  };
}

export function annotationView(run: CheckRun, annotation: Annotation) {
  return {
    start_column: null,
    end_column: null,
    title: null,
    raw_details: null,
    ...annotation,
    blob_href: `${run.repository.htmlUrl}/blob/${run.headSha}/${encodePath(annotation.path)}`,
  };
}
