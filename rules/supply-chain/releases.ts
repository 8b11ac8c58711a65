import type { Ecosystem } from "../../analysis/ecosystems/ecosystem.js";

/** Versions by package, with spaces between. */
type Releases = Record<string, string>;

const NX: Releases = {
  nx: "20.9.0 20.10.0 20.11.0 20.12.0 21.5.0 21.6.0 21.7.0 21.8.0",
  "@nx/devkit": "20.9.0 21.5.0",
  "@nx/enterprise-cloud": "3.2.0",
  "@nx/eslint": "21.5.0",
  "@nx/js": "20.9.0 21.5.0",
  "@nx/key": "3.2.0",
  "@nx/node": "20.9.0 21.5.0",
  "@nx/workspace": "20.9.0 21.5.0",
};

const TANSTACK: Releases = {
  "@tanstack/arktype-adapter": "1.166.12 1.166.15",
  "@tanstack/eslint-plugin-router": "1.161.9 1.161.12",
  "@tanstack/eslint-plugin-start": "0.0.4 0.0.7",
  "@tanstack/history": "1.161.9 1.161.12",
  "@tanstack/nitro-v2-vite-plugin": "1.154.12 1.154.15",
  "@tanstack/react-router": "1.169.5 1.169.8",
  "@tanstack/react-router-devtools": "1.166.16 1.166.19",
  "@tanstack/react-router-ssr-query": "1.166.15 1.166.18",
  "@tanstack/react-start": "1.167.68 1.167.71",
  "@tanstack/react-start-client": "1.166.51 1.166.54",
  "@tanstack/react-start-rsc": "0.0.47 0.0.50",
  "@tanstack/react-start-server": "1.166.55 1.166.58",
  "@tanstack/router-cli": "1.166.46 1.166.49",
  "@tanstack/router-core": "1.169.5 1.169.8",
  "@tanstack/router-devtools": "1.166.16 1.166.19",
  "@tanstack/router-devtools-core": "1.167.6 1.167.9",
  "@tanstack/router-generator": "1.166.45 1.166.48",
  "@tanstack/router-plugin": "1.167.38 1.167.41",
  "@tanstack/router-ssr-query-core": "1.168.3 1.168.6",
  "@tanstack/router-utils": "1.161.11 1.161.14",
  // The record misspells this one as outer-vite-plugin.
  "@tanstack/router-vite-plugin": "1.166.53 1.166.56",
  "@tanstack/solid-router": "1.169.5 1.169.8",
  "@tanstack/solid-router-devtools": "1.166.16 1.166.19",
  "@tanstack/solid-router-ssr-query": "1.166.15 1.166.18",
  "@tanstack/solid-start": "1.167.65 1.167.68",
  "@tanstack/solid-start-client": "1.166.50 1.166.53",
  "@tanstack/solid-start-server": "1.166.54 1.166.57",
  "@tanstack/start-client-core": "1.168.5 1.168.8",
  "@tanstack/start-fn-stubs": "1.161.9 1.161.12",
  "@tanstack/start-plugin-core": "1.169.23 1.169.26",
  "@tanstack/start-server-core": "1.167.33 1.167.36",
  "@tanstack/start-static-server-functions": "1.166.44 1.166.47",
  "@tanstack/start-storage-context": "1.166.38 1.166.41",
  "@tanstack/valibot-adapter": "1.166.12 1.166.15",
  "@tanstack/virtual-file-routes": "1.161.10 1.161.13",
  "@tanstack/vue-router": "1.169.5 1.169.8",
  "@tanstack/vue-router-devtools": "1.166.16 1.166.19",
  "@tanstack/vue-router-ssr-query": "1.166.15 1.166.18",
  "@tanstack/vue-start": "1.167.61 1.167.64",
  "@tanstack/vue-start-client": "1.166.46 1.166.49",
  "@tanstack/vue-start-server": "1.166.50 1.166.53",
  "@tanstack/zod-adapter": "1.166.12 1.166.15",
};

const INCIDENTS: [advisory: string, ecosystem: string, Releases][] = [
  ["CVE-2025-10894", "npm", NX],
  ["CVE-2026-45321", "npm", TANSTACK],
  ["GHSA-9ppg-jx86-fqw7", "npm", { cline: "2.3.0" }],
  ["CVE-2026-33634", "go", { "github.com/aquasecurity/trivy": "0.69.4" }],
];

export const INCIDENT_ADVISORIES = INCIDENTS.map(([advisory]) => advisory);

/** The versions of a package that an attacker published. */
export function incidentOf(
  ecosystem: Ecosystem,
  name: string,
): { advisory: string; versions: string[] } | null {
  const found = INCIDENTS.find(
    ([, where, releases]) => where === ecosystem.id && Object.hasOwn(releases, name),
  );
  return found ? { advisory: found[0], versions: found[2][name]?.split(" ") ?? [] } : null;
}
