import { randomUUID } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import { type Config, type Role, WEBHOOK_PATH } from "../../app/config.js";
import { createLog } from "../../app/log.js";
import { openStorage } from "../../app/storage.js";
import {
  type GitHub,
  type Repository,
  startGitHub,
  type WebhookEvent,
} from "../../test/stand-in/index.js";
import { appEnvironment } from "../../test/support/app.js";
import { createStore } from "../../test/support/stores.js";
import { audit } from "./audit.js";
import { Member } from "./fleet.js";
import { armMishap } from "./mishaps.js";
import { Random } from "./random.js";
import { createRepositories, randomOpening, Story } from "./story.js";

export interface Plan {
  store: Config["store"]["kind"];
  pulls: number;
  deliveries: number;
  kills: number;
  seed: string;
}

type Fleet = [Member, ...Member[]];

const ROLES: Record<Plan["store"], [Role, ...Role[]]> = {
  sqlite: ["all"],
  postgres: ["web", "worker", "worker"],
};
const DELIVERIES_PER_MISHAP = 5;
const DUPLICATE_PERCENT = 15;
const DELAYED_PERCENT = 25;
const IDLE_DELIVERIES = 40;

/** Sending waits above this, so that kills and commands meet work in progress, not only a backlog. */
const MOST_JOBS_WAITING = 40;
const DELIVERIES_PER_LOOK = 20;
const LONGEST_WAIT_MS = 15 * 60_000;

export async function run(plan: Plan) {
  const [github, store] = await Promise.all([startGitHub(), createStore(plan.store)]);
  const environment = {
    ...appEnvironment(github),
    ...store.environment,
    REMIT_CONCURRENCY: plan.store === "sqlite" ? "4" : "2",
    REMIT_CATCH_UP_MINUTES: "1",
    REMIT_PAUSE_MS: "100",
  };
  const members = ROLES[plan.store].map((role) => Member.create(role, environment));
  const fleet = (await Promise.all(members)) as Fleet;
  try {
    await Promise.all(fleet.map((member) => member.start()));
    const { stories, ...measured } = await drive(plan, github, fleet);
    const exits = await Promise.all(fleet.map((member) => member.end("SIGTERM")));

    const storage = await openStorage({ ...store, appId: github.app.id }, createLog("silent"));
    const found = await audit(stories, storage.db).finally(storage.close);
    const answered = (...statuses: number[]) =>
      github.requests.filter(({ status }) => statuses.includes(status)).length;
    return {
      ...measured,
      found,
      didDrain: exits.every((status) => status === 0),
      commands: stories.flatMap(({ commands }) => commands).length,
      reviews: github.requestsTo({ path: "/files" }).filter(({ status }) => status === 200).length,
      merges: stories.filter(({ pull }) => pull.isMerged).length,
      archives: github.requestsTo({ path: /^\/_codeload\// }).length,
      archiveErrors: answered(500),
      archivesCut: github.faults.answersCut,
      serverErrors: answered(502, 503),
      timeouts: answered(504),
      rateLimits: answered(403),
    };
  } finally {
    await Promise.all(fleet.map((member) => member.end("SIGKILL")));
    await Promise.all([github.close(), store.remove()]);
  }
}

async function drive(plan: Plan, github: GitHub, fleet: Fleet) {
  const [web] = fleet;
  const random = new Random(plan.seed);
  const repositories = createRepositories(github);
  const stories: Story[] = [];
  const sent: { id: string; event: WebhookEvent }[] = [];
  const delayed: typeof sent = [];
  const tally = { duplicates: 0, reordered: 0, refused: 0, kills: 0 };

  /** The time to an answer. Null if there was none, which only the App's own catching up mends. */
  async function deliver({ id, event }: (typeof sent)[number]): Promise<number | null> {
    const start = performance.now();
    const response = await github.deliver(web.url + WEBHOOK_PATH, event, { id }).catch(() => null);
    await response?.text().catch(() => "");
    return response?.ok ? performance.now() - start : null;
  }

  function nextEvent(progress: number): WebhookEvent {
    const open = stories.filter(({ pull }) => !pull.isMerged);
    if (open.length > 0 && stories.length >= plan.pulls * Math.min(1, 2 * progress)) {
      return random.pick(open).advance(random);
    }
    const story = new Story(github, random.pick(repositories), randomOpening(random));
    stories.push(story);
    return github.events.pullRequest(story.pull, "opened");
  }

  function nextDelivery(index: number) {
    const isEnding = plan.deliveries - index <= delayed.length;
    const late = (isEnding || random.percent(DELAYED_PERCENT)) && delayed.shift();
    if (late) return late;
    if (sent.length > 0 && random.percent(DUPLICATE_PERCENT)) {
      tally.duplicates += 1;
      return random.pick(sent);
    }
    const fresh = () => ({ id: randomUUID(), event: nextEvent(index / plan.deliveries) });
    if (plan.deliveries - index > delayed.length + 1 && random.percent(DELAYED_PERCENT)) {
      tally.reordered += 1;
      delayed.push(fresh());
    }
    return fresh();
  }

  // On a pull request of its own, so that these events mend nothing that the audit should find.
  const idle: number[] = [];
  const bystander = random.pick(repositories).openPull({ files: { "idle.txt": "Idle.\n" } });
  const opened = github.events.pullRequest(bystander, "opened");
  for (let count = 0; count < IDLE_DELIVERIES; count++) {
    await waitUntil(async () => (await web.jobsWaiting()) === 0);
    const latency = await deliver({ id: randomUUID(), event: opened });
    if (latency !== null) idle.push(latency);
  }

  const start = performance.now();
  const underLoad: number[] = [];
  for (let index = 0; index < plan.deliveries; index++) {
    if (index % DELIVERIES_PER_LOOK === 0) {
      await waitUntil(async () => (await web.jobsWaiting()) <= MOST_JOBS_WAITING);
    }
    if (index % DELIVERIES_PER_MISHAP === 0) armMishap(github, repositories, random);
    const isKillDue = index >= ((tally.kills + 1) * plan.deliveries) / (plan.kills + 1);
    const victim = isKillDue ? fleet[tally.kills++ % fleet.length] : undefined;

    // The process dies with a delivery on its way.
    const delivery = nextDelivery(index);
    const [latency] = await Promise.all([deliver(delivery), victim?.end("SIGKILL")]);
    sent.push(delivery);
    if (latency === null) tally.refused += 1;
    else underLoad.push(latency);
    await victim?.start();
  }

  const hasGotThrough = () => {
    const taken = github.webhooks.log.filter(({ status }) => status === 202);
    const guids = new Set(taken.map(({ guid }) => guid));
    return sent.every(({ id }) => guids.has(id));
  };
  await waitUntil(async () => hasGotThrough() && (await web.jobsWaiting()) === 0);
  const seconds = (performance.now() - start) / 1000;

  await recover(github, repositories, web);

  const reviewEvents = sent.filter(({ event }) => event.name === "pull_request_review").length;
  return { stories, pulls: stories.length, reviewEvents, seconds, underLoad, idle, ...tally };
}

/** A check that was posted during a long outage is mended only when the App next catches up. */
async function recover(github: GitHub, repositories: Repository[], web: Member): Promise<void> {
  github.faults.clear();
  const start = github.requests.length;
  const hasCaughtUp = () => {
    const paths = new Set(github.requests.slice(start).map(({ path }) => path));
    return repositories.every(({ fullName }) => paths.has(`/repos/${fullName}/pulls`));
  };
  await waitUntil(async () => hasCaughtUp() && (await web.jobsWaiting()) === 0);
}

async function waitUntil(condition: () => Promise<boolean>): Promise<void> {
  const deadline = Date.now() + LONGEST_WAIT_MS;
  while (!(await condition())) {
    if (Date.now() > deadline) throw new Error("The App has stopped making progress.");
    await pause(100);
  }
}
