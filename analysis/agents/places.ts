import { posix } from "node:path";
import type { FileRoles } from "../../core/file-roles.js";
import { languageOfPath } from "../languages/index.js";

const SECRET_NAME =
  /^\*?\.env(?:$|[.*])|\.(?:env|pem|key|p12|pfx|tfstate|tfvars)\*?$|secret|credential|^id_(?:rsa|ed25519|ecdsa|\*)|^\.(?:ssh|aws|gnupg|kube|azure|netrc|npmrc|pypirc|dev\.vars)\*?$/i;
const SAMPLE_NAME = /\.(?:example|sample|template|dist|defaults?|md)$/i;
const HOME = /^(?:~|\$\{?(?:HOME|userHome|env:HOME)\}?|%USERPROFILE%)/i;
const PROJECT_FOLDER = /^\$\{?(?:workspace(?:Folder|Root)|\w*PROJECT_(?:DIR|ROOT)|PWD)\}?(?:\/|$)/;

/** Whether a path or glob names a file that usually holds credentials. */
export function holdsSecrets(path: string): boolean {
  if (SAMPLE_NAME.test(path) || languageOfPath(path)) return false;
  return path.split("/").some((name) => SECRET_NAME.test(name));
}

/** A path from the configured folder, however the file spells that folder. */
export function tidyPath(path: string): string {
  const fromRoot = path.replaceAll("\\", "/").replace(PROJECT_FOLDER, "./");
  return posix.normalize(fromRoot).replace(/(?<=.)\/$/, "");
}

export function isOutside(path: string): boolean {
  const tidy = tidyPath(path);
  return /^(?:\/|[a-z]:\/|\.\.(?:\/|$))/i.test(tidy) || HOME.test(tidy);
}

/** The whole disk, or the whole of the user's home. */
export function isEverywhere(path: string): boolean {
  return isOutside(path) && /^(?:[a-z]:)?[/*]*$/i.test(tidyPath(path).replace(HOME, ""));
}

export function isScratch(path: string): boolean {
  return /^\/(?:private\/|var\/)?tmp(?:\/|$)|\/\.(?:cache|npm)(?:\/|$)/.test(tidyPath(path));
}

/** The host of an address, or the address itself if it names none. */
export function hostIn(address: string): string {
  const url = address.includes("://") ? address : `http://${address}`;
  return (URL.canParse(url) && new URL(url).hostname) || address;
}

/** An address without the parts that may hold a password or a token. */
export function showAddress(address: string): string {
  return address.replace(/[?#].*/s, "").replace(/^(\w+:\/\/)?[^/]*@/, "$1");
}

export function isUnder(host: string, domains: readonly string[]): boolean {
  return domains.some((domain) => `.${host.toLowerCase()}`.endsWith(`.${domain}`));
}

export function isLoopback(host: string): boolean {
  return /^(?:localhost|127(?:\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(host);
}

/** Settings for a folder of test data, in which nobody starts an agent. */
export function isSample(
  { root, path }: { root: string; path: string },
  roles: FileRoles,
): boolean {
  return roles.is(root, "fixture") && roles.is(path, "fixture");
}
