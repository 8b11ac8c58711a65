import { PATHS } from "../addresses.js";
import type { Visit, Web, WebOptions } from "../context.js";
import { decisionsTable, findingsTable, queueTable, type Table, toCsv } from "../exports.js";
import { readFilters } from "../model/filters.js";
import { filterLives, filterRecord, PERIODS, USUAL_PERIOD } from "../model/insights.js";
import { filterRows, isInView, rowsOf, type View, VIEWS } from "../model/queue.js";
import { insightsPage } from "../pages/insights.js";
import { queuePage } from "../pages/queue.js";
import { findLastEventTime, listLives, listPulls, listRecord } from "../queries.js";
import { startOfPeriod } from "../time.js";

/** What the address asks for. A value that makes no sense gives way to the usual one. */
function selectionOf(visit: Visit, now: Date) {
  const { viewer } = visit.var;
  const query = visit.req.query();
  const canDecide = [...viewer.repositories.values()].some(({ canWrite }) => canWrite);
  const usualView: View = canDecide ? "needs-me" : "all";
  const days = PERIODS.find((period) => String(period) === query.days) ?? USUAL_PERIOD;
  return {
    viewer,
    now,
    days,
    since: query.days === "all" ? new Date(0) : startOfPeriod(now, days),
    view: VIEWS.find((view) => view === query.view) ?? usualView,
    filters: readFilters(query),
    page: Math.max(1, Math.floor(Number(query.page)) || 1),
  };
}

type Selection = ReturnType<typeof selectionOf>;

export function addListRoutes(web: Web, { db, now }: WebOptions): void {
  web.get(PATHS.queue, async (visit) => {
    const selection = selectionOf(visit, now());
    const [pulls, lastEventAt] = await Promise.all([
      listPulls(db, selection.viewer, selection.now),
      findLastEventTime(db, selection.viewer),
    ]);
    return visit.html(queuePage({ ...selection, pulls, lastEventAt }));
  });

  web.get(PATHS.insights, async (visit) => {
    const selection = selectionOf(visit, now());
    const lives = await listLives(
      db,
      selection.viewer,
      startOfPeriod(selection.now, selection.days),
    );
    return visit.html(insightsPage({ ...selection, lives }));
  });

  const tables: Record<string, (selection: Selection) => Promise<Table>> = {
    queue: async ({ viewer, view, filters }) => {
      const rows = rowsOf(await listPulls(db, viewer, now())).filter((row) => isInView(row, view));
      return queueTable(filterRows(rows, filters));
    },
    findings: async ({ viewer, since, filters }) =>
      findingsTable(filterLives(await listLives(db, viewer, since), filters)),
    decisions: async ({ viewer, since, filters }) =>
      decisionsTable(filterRecord(await listRecord(db, viewer, since), filters)),
  };

  for (const [name, read] of Object.entries(tables)) {
    web.get(`/export/${name}.json`, async (visit) => {
      const { records } = await read(selectionOf(visit, now()));
      return visit.json(records, 200, attachment(`${name}.json`));
    });
    web.get(`/export/${name}.csv`, async (visit) => {
      const headers = { ...attachment(`${name}.csv`), "content-type": "text/csv; charset=utf-8" };
      return visit.body(toCsv(await read(selectionOf(visit, now()))), 200, headers);
    });
  }
}

function attachment(fileName: string) {
  return { "content-disposition": `attachment; filename="remit-${fileName}"` };
}
