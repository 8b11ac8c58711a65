import { siteUrlOf } from "../../../github/sign-in.js";
import { masked } from "../../../pipeline/masked.js";
import { explainFailure } from "../access.js";
import { addressesOnGitHub, PATHS, pullPath, withQuery } from "../addresses.js";
import { carryOut, parseClick, permissionNow } from "../buttons.js";
import { BACK_TO_QUEUE, notFound, PageError } from "../context.js";
import type { Visit, Web, WebOptions } from "../context.js";
import { isInView, nextNeedingMe, rowsOf } from "../model/queue.js";
import type { Pull } from "../model/records.js";
import { pullPage } from "../pages/pull.js";
import type { PullPage } from "../pages/pull-context.js";
import { readForm } from "../protection.js";
import { findPull, listPulls } from "../queries.js";

const UNKNOWN_FORM = new PageError(400, {
  heading: "That form is not one of Remit's",
  text: "Nothing was changed. Open the pull request again.",
  action: BACK_TO_QUEUE,
});

export function addPullRoutes(web: Web, options: WebOptions): void {
  const { db, now, apiUrl } = options;

  async function visiblePull(visit: Visit): Promise<Pull> {
    const { owner = "", repo = "", number } = visit.req.param();
    const fullName = `${owner}/${repo}`.toLowerCase();
    const repository = [...visit.var.viewer.repositories.values()].find(
      (one) => one.fullName.toLowerCase() === fullName,
    );
    const pull = repository && (await findPull(db, { repository, number: Number(number) }));
    if (!pull) throw notFound();
    return pull;
  }

  async function render(visit: Visit, pull: Pull, news: Pick<PullPage, "done" | "refused">) {
    const { viewer } = visit.var;
    const rows = rowsOf(await listPulls(db, viewer, now())).filter((row) => isInView(row, "all"));
    const own = rows.find((row) => pullPath(row.pull) === pullPath(pull));
    const others = rows.filter((row) => row !== own);
    const next = nextNeedingMe(rows, own)?.pull;
    const links = addressesOnGitHub(siteUrlOf(apiUrl), pull);
    return pullPage({ viewer, pull, others, next, links, now: now(), ...news });
  }

  web.get(PATHS.pull, async (visit) =>
    visit.html(render(visit, await visiblePull(visit), { done: visit.req.query("done") })),
  );

  web.post(PATHS.pull, async (visit) => {
    const pull = await visiblePull(visit);
    const click = parseClick(await readForm(visit));
    if (!click) throw UNKNOWN_FORM;

    const { login } = visit.var.viewer;
    const permission = await permissionNow(visit.var.asViewer, pull, login).catch(
      (error: unknown) => {
        throw explainFailure(error, visit);
      },
    );
    const refusal = await carryOut(click, pull, { login, permission }, options);
    if (!refusal) return visit.redirect(withQuery(pullPath(pull), { done: click.kind }), 303);
    const refused = masked({ click, text: refusal.text });
    return visit.html(render(visit, pull, { refused }), refusal.status);
  });
}
