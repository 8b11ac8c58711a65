import type { Probot } from "probot";
import { type ClientOptions, GitHub } from "../github/client.js";
import { createInstallationToken, type InstallationToken } from "../github/installations.js";
import type { Config } from "./config.js";

/** A token must outlast the longest job. */
const TOKEN_MARGIN_MS = 35 * 60_000;

/** A longer wait for a rate limit is spent in the queue, where it holds no worker. */
const LONGEST_WAIT_SECONDS = 2;

/** API clients for the App and its installations. Each installation has a throttle of its own. */
export class Clients {
  private readonly tokens = new Map<number, InstallationToken>();

  constructor(
    private readonly probot: Probot,
    private readonly config: Pick<Config, "apiUrl" | "pauseMs">,
  ) {}

  async forApp(signal?: AbortSignal): Promise<GitHub> {
    const octokit = await this.probot.auth();
    const { token } = (await octokit.auth({ type: "app" })) as { token: string };
    return new GitHub({ ...this.optionsOf(token, "app"), signal });
  }

  async forInstallation(installationId: number, signal?: AbortSignal): Promise<GitHub> {
    return new GitHub({ ...(await this.optionsFor(installationId)), signal });
  }

  /** Plain data, from which a worker thread can build the same client. */
  async optionsFor(installationId: number): Promise<ClientOptions> {
    let current = this.tokens.get(installationId);
    if (!current || current.expiresAt - Date.now() < TOKEN_MARGIN_MS) {
      current = await createInstallationToken(await this.forApp(), installationId);
      this.tokens.set(installationId, current);
    }
    return this.optionsOf(current.token, `installation-${installationId}`);
  }

  /** For a token that may have been revoked, or that predates a change of access. */
  forgetToken(installationId: number): void {
    this.tokens.delete(installationId);
  }

  private optionsOf(token: string, throttleId: string): ClientOptions {
    const { apiUrl, pauseMs } = this.config;
    return { token, throttleId, apiUrl, pauseMs, longestWaitSeconds: LONGEST_WAIT_SECONDS };
  }
}
