import { code } from "../../../core/prose.js";
import { holdsSecrets, isEverywhere, isOutside, isScratch, isUnder } from "../places.js";
import { guardsEach, NETWORK_OPEN, opensEach } from "./switches.js";

/** Where builds fetch packages and source from. */
const PACKAGE_HOSTS = [
  "npmjs.org",
  "npmjs.com",
  "yarnpkg.com",
  "pypi.org",
  "pythonhosted.org",
  "golang.org",
  "crates.io",
  "rubygems.org",
  "maven.org",
  "github.com",
  "githubusercontent.com",
  "localhost",
];

function folders(verb: string) {
  return opensEach("sandbox", (path) => {
    if (holdsSecrets(path) && isOutside(path))
      return ["block", `may ${verb} ${code(path)}, which holds credentials`];
    if (!isOutside(path)) return null;
    if (isEverywhere(path)) return ["block", `may ${verb} everything under ${code(path)}`];
    return [isScratch(path) ? "warn" : "review", `may ${verb} ${code(path)}, outside the project`];
  });
}

export const writableFolders = folders("write to");
export const readableFolders = folders("read");

export const allowedHosts = opensEach("sandbox", (host) => {
  if (host === "*") return NETWORK_OPEN;
  return [isUnder(host, PACKAGE_HOSTS) ? "warn" : "review", `may send data to ${code(host)}`];
});

export function denied(verb: string) {
  return guardsEach("sandbox", (item) => ["review", `may ${verb} ${code(item)}`]);
}
