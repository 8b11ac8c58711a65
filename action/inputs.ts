import { readFile } from "node:fs/promises";
import { getInput } from "@actions/core";
import { RemitError } from "../core/errors.js";
import { PUBLIC_API_URL } from "../github/client.js";

const FAIL_ON = ["policy", "block", "review", "warn", "never"] as const;

export interface WorkflowEvent {
  name: string;
  payload: unknown;
  /** 1, or more once someone has run the job again. */
  attempt: number;
}

export interface Inputs {
  token: string;
  apiUrl: string;
  failOn: (typeof FAIL_ON)[number];
  sarifFile: string | null;
  event: WorkflowEvent;
}

export async function readInputs(): Promise<Inputs> {
  const { GITHUB_API_URL, GITHUB_EVENT_NAME, GITHUB_EVENT_PATH } = process.env;
  if (!GITHUB_EVENT_NAME || !GITHUB_EVENT_PATH) {
    throw new RemitError(
      "There is no workflow event to read.",
      "Outside GitHub Actions, use `remit review`.",
    );
  }

  const token = getInput("token");
  if (token === "")
    throw new RemitError(
      "The token input is empty.",
      "Leave it out to use the workflow's own token.",
    );

  const chosen = getInput("fail-on").toLowerCase() || "policy";
  const failOn = FAIL_ON.find((word) => word === chosen);
  if (!failOn)
    throw new RemitError(`fail-on cannot be "${chosen}".`, `Use one of: ${FAIL_ON.join(", ")}.`);

  return {
    token,
    apiUrl: GITHUB_API_URL || PUBLIC_API_URL,
    failOn,
    sarifFile: getInput("sarif-file") || null,
    event: {
      name: GITHUB_EVENT_NAME,
      payload: JSON.parse(await readFile(GITHUB_EVENT_PATH, "utf8")),
      attempt: Number(process.env.GITHUB_RUN_ATTEMPT ?? 1),
    },
  };
}
