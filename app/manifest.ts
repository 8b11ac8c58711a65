import { readFile } from "node:fs/promises";
import { parse } from "yaml";

/** The bundle, like this file, sits one folder below the package's root. */
const MANIFEST = new URL("../app.yml", import.meta.url);

export interface Manifest {
  public: boolean;
  default_permissions: Record<string, string>;
  default_events: string[];
}

export async function readManifest(): Promise<Manifest> {
  return parse(await readFile(MANIFEST, "utf8")) as Manifest;
}
