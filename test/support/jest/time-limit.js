// The runner has no time limits of its own, so a test that never ends would stall the whole run.
import { addEventHandler } from "jest-circus";

/** A test or hook that needs longer gives its own limit as its last argument. */
const DEFAULT_LIMIT_MS = Number(process.env.REMIT_TEST_TIMEOUT_MS ?? 120_000);

addEventHandler(({ name }, { currentDescribeBlock: { children, hooks } }) => {
  if (name === "add_test") limit(children.at(-1));
  if (name === "add_hook") limit(hooks.at(-1));
});

function limit(step) {
  const { fn: run, timeout = DEFAULT_LIMIT_MS } = step;
  step.fn = () => {
    let timer;
    const late = new Promise((_, reject) => {
      timer = setTimeout(() => reject(new Error(`Not finished after ${timeout} ms.`)), timeout);
    });
    return Promise.race([Promise.resolve().then(run), late]).finally(() => clearTimeout(timer));
  };
}
