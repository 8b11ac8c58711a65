import { readFile } from "node:fs/promises";
import { parseEnv } from "node:util";
import { describeError, RemitError } from "../core/errors.js";
import { type Environment, readAddresses, readConfig } from "./config.js";
import { startRegistration } from "./register.js";
import { startServer } from "./server.js";

export interface ServeFlags {
  settings?: string;
  role?: string;
  port?: string;
  register?: boolean;
  org?: string;
}

const DEFAULT_SETTINGS = ".env";

export async function serve(flags: ServeFlags): Promise<void> {
  const settingsPath = flags.settings ?? DEFAULT_SETTINGS;
  const given: Environment = {
    ...process.env,
    ...(flags.role !== undefined && { REMIT_ROLE: flags.role }),
    ...(flags.port !== undefined && { PORT: flags.port }),
  };
  if (flags.register) return register(given, settingsPath, flags.org);
  if (flags.org !== undefined) {
    throw new RemitError("--org only says who owns a new App.", "Add --register, or leave it out.");
  }

  const saved = await readSettings(settingsPath, flags.settings === undefined);
  const server = await startServer(readConfig({ ...saved, ...given }));
  // Once: a second signal finds no listener, and ends the process on the spot.
  const signal = await new Promise((resolve) => {
    process.once("SIGTERM", resolve).once("SIGINT", resolve);
  });
  server.service.log.info({ signal }, "Draining");
  await server.stop();
}

async function register(environment: Environment, settingsPath: string, organisation?: string) {
  const registration = await startRegistration({
    addresses: readAddresses(environment),
    settingsPath,
    organisation,
  });
  console.log(`Open this address in a browser to create the App:\n\n  ${registration.url}\n`);
  const { installUrl } = await registration.finished;
  const command = settingsPath === DEFAULT_SETTINGS ? "" : ` --settings ${settingsPath}`;
  console.log(`The App's credentials are in ${settingsPath}. Keep that file secret.\n`);
  console.log(`Start it with \`remit serve${command}\`, then install it:\n\n  ${installUrl}`);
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
