import { readFile } from "node:fs/promises";
import { parseEnv } from "node:util";
import { describeError, RemitError } from "../core/errors.js";
import { useProxySettings } from "../github/proxy/fetch.js";
import { readProxySettings } from "../github/proxy/settings.js";
import { EXIT } from "../pipeline/exit-status.js";
import type { Palette } from "../report/terminal.js";
import { checkSetUp } from "./check/index.js";
import type { Outcome } from "./check/outcome.js";
import { renderSection, renderSummary } from "./check/render.js";
import { type Environment, readAddresses, readConfig } from "./config.js";
import { startRegistration } from "./register.js";
import { startServer } from "./server.js";

export interface ServeFlags {
  settings?: string;
  role?: string;
  port?: string;
  check?: boolean;
  register?: boolean;
  org?: string;
  public?: boolean;
}

const DEFAULT_SETTINGS = ".env";

export async function serve(flags: ServeFlags, palette: Palette): Promise<void> {
  const settingsPath = flags.settings ?? DEFAULT_SETTINGS;
  const given: Environment = {
    ...process.env,
    ...(flags.role !== undefined && { REMIT_ROLE: flags.role }),
    ...(flags.port !== undefined && { PORT: flags.port }),
  };
  if (flags.register) return register(given, settingsPath, flags);
  if (flags.org !== undefined) {
    throw new RemitError("--org only says who owns a new App.", "Add --register, or leave it out.");
  }
  if (flags.public) {
    throw new RemitError(
      "--public only applies to a new App.",
      "Add --register. docs/app.md says how to make an existing App public.",
    );
  }

  const saved = await readSettings(settingsPath, flags.settings === undefined);
  const environment = { ...saved, ...given };
  useProxySettings(readProxySettings(environment));
  if (flags.check) return check(environment, palette);

  const server = await startServer(readConfig(environment));
  // Once: a second signal finds no listener, and ends the process on the spot.
  const signal = await new Promise((resolve) => {
    process.once("SIGTERM", resolve).once("SIGINT", resolve);
  });
  server.service.log.info({ signal }, "Draining");
  await server.stop();
}

async function check(environment: Environment, palette: Palette): Promise<void> {
  const outcomes: Outcome[] = [];
  for await (const section of checkSetUp(environment)) {
    console.log(renderSection(section, palette));
    outcomes.push(...section.outcomes);
  }
  console.log(renderSummary(outcomes, palette));
  if (outcomes.some(({ status }) => status === "problem")) process.exitCode = EXIT.failed;
}

async function register(environment: Environment, settingsPath: string, flags: ServeFlags) {
  const registration = await startRegistration({
    addresses: readAddresses(environment),
    settingsPath,
    organisation: flags.org,
    isPublic: flags.public,
  });
  console.log(`${registration.visibility}\n`);
  console.log(`Open this address in a browser to create the App:\n\n  ${registration.url}\n`);
  const { installUrl } = await registration.finished;
  const command = settingsPath === DEFAULT_SETTINGS ? "" : ` --settings ${settingsPath}`;
  console.log(`The App's credentials are in ${settingsPath}. Keep that file secret.\n`);
  console.log(`Start it with \`remit serve${command}\`, then install it:\n\n  ${installUrl}\n`);
  console.log(`\`remit serve --check${command}\` then tests the set-up.`);
}

async function readSettings(path: string, isOptional: boolean): Promise<Environment> {
  try {
    return parseEnv(new TextDecoder().decode(await readFile(path)));
  } catch (error) {
    if (isOptional && (error as NodeJS.ErrnoException).code === "ENOENT") return {};
    throw new RemitError(
      `The settings in ${path} could not be read: ${describeError(error)}`,
      "Check the path, or run `remit serve --register` to create the file.",
    );
  }
}
