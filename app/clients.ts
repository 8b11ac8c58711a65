// Probot signs the App's token, and gets and caches those of its installations. The client stays
// Remit's own, because review threads, the Action and the command need the same one without Probot.
import type { Logger } from "pino";
import { Probot, ProbotOctokit } from "probot";
import { type ClientOptions, GitHub } from "../github/client.js";
import type { Config } from "./config.js";

type ApiConfig = Pick<Config, "apiUrl" | "pauseMs">;
type AppConfig = ApiConfig & Pick<Config, "appId" | "privateKey"> & { webhookSecret?: string };

/** A token must outlast the longest job. Probot alone would hand it out until its last minute. */
const TOKEN_MARGIN_MS = 35 * 60_000;

/** A longer wait for a rate limit is spent in the queue, where it holds no worker. */
const LONGEST_WAIT_SECONDS = 2;

/** It asks for tokens through Remit's client, and so with its proxy, retries and API version. */
export function createProbot(config: AppConfig, log: Logger): Promise<Probot> {
  const { appId, privateKey, webhookSecret: secret, apiUrl: baseUrl } = config;
  // This client has no token, since Probot adds the App's to each request.
  const { request } = new GitHub(clientOptions(config, "", "app")).api;
  const Octokit = ProbotOctokit.defaults((options: { auth: object }) => ({
    ...options,
    auth: { ...options.auth, request },
  }));
  return new Probot({ appId, privateKey, secret, baseUrl, log, Octokit }).ready();
}

/** API clients for the App and its installations. Each installation has a throttle of its own. */
export class Clients {
  /** Installations whose cached token must not be used again. */
  private readonly outdated = new Set<number>();

  constructor(
    private readonly probot: Probot,
    private readonly config: ApiConfig,
  ) {}

  async forApp(signal?: AbortSignal): Promise<GitHub> {
    const { token } = await this.authenticate({ type: "app" });
    return new GitHub({ ...clientOptions(this.config, token, "app"), signal });
  }

  async forInstallation(installationId: number, signal?: AbortSignal): Promise<GitHub> {
    return new GitHub({ ...(await this.optionsFor(installationId)), signal });
  }

  /** Plain data, from which a worker thread can build the same client. */
  async optionsFor(installationId: number): Promise<ClientOptions> {
    const tokenOf = (refresh: boolean) =>
      this.authenticate({ type: "installation", installationId, refresh });
    const refresh = this.outdated.has(installationId);
    let current = await tokenOf(refresh);
    if (refresh) this.outdated.delete(installationId);
    if (Date.parse(current.expiresAt) - Date.now() < TOKEN_MARGIN_MS) current = await tokenOf(true);
    return clientOptions(this.config, current.token, `installation-${installationId}`);
  }

  /** For a token that may have been revoked, or that predates a change of access. */
  forgetToken(installationId: number): void {
    this.outdated.add(installationId);
  }

  private async authenticate(options: object) {
    const octokit = await this.probot.auth();
    return (await octokit.auth(options)) as { token: string; expiresAt: string };
  }
}

function clientOptions(config: ApiConfig, token: string, throttleId: string): ClientOptions {
  const { apiUrl, pauseMs } = config;
  return { token, throttleId, apiUrl, pauseMs, longestWaitSeconds: LONGEST_WAIT_SECONDS };
}
