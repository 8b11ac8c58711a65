import { randomUUID } from "node:crypto";
import { appendFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { parseIfJson, type ReceivedRequest } from "./requests.js";

/** One line of a traffic file, which the contract check reads. */
export interface Exchange extends Omit<ReceivedRequest, "headers"> {
  apiVersion?: string;
  status: number;
  /** Left out when the answer was not JSON: a raw blob or a diff. */
  response?: unknown;
}

/** Appends exchanges to a file of its own in `REMIT_TRAFFIC_DIR`, if that is set. */
export class TrafficRecorder {
  private readonly folder = process.env.REMIT_TRAFFIC_DIR;
  private readonly fileName = `${randomUUID()}.jsonl`;

  async record({ headers, ...request }: ReceivedRequest, response: Response): Promise<void> {
    if (!this.folder) return;
    const isJson = response.headers.get("content-type")?.includes("json");
    const exchange: Exchange = {
      ...request,
      apiVersion: headers["x-github-api-version"],
      status: response.status,
      response: isJson ? parseIfJson(await response.clone().text()) : undefined,
    };
    mkdirSync(this.folder, { recursive: true });
    appendFileSync(join(this.folder, this.fileName), `${JSON.stringify(exchange)}\n`);
  }
}
