import { json } from "../support/text.js";
import type { AdvisoryExample } from "./example.js";

const file = (path: string, text: string) => ({ after: { [path]: text } });
const asks = (name: string, version: string) =>
  file("package.json", json({ dependencies: { [name]: version } }));
const locks = (name: string, version: string) =>
  file("package-lock.json", json({ packages: { [`node_modules/${name}`]: { version } } }));
const onInstall = (postinstall: string) => file("package.json", json({ scripts: { postinstall } }));

const PATCHES = onInstall("patch-package");
const PLAIN_YARN = file(".yarnrc.yml", "nodeLinker: node-modules\n");

export const supplyChainExamples: AdvisoryExample[] = [
  {
    advisory: "CVE-2025-10894",
    rule: "supply-chain/compromised-release",
    precondition: asks("nx", "21.5.0"),
    lookalike: asks("nx", "21.4.1"),
  },
  {
    advisory: "CVE-2026-45321",
    rule: "supply-chain/compromised-release",
    precondition: locks("@tanstack/react-router", "1.169.8"),
    lookalike: locks("@tanstack/react-router", "1.169.2"),
  },
  {
    advisory: "GHSA-9ppg-jx86-fqw7",
    rule: "supply-chain/compromised-release",
    precondition: locks("cline", "2.3.0"),
    lookalike: locks("cline", "2.4.0"),
  },
  {
    advisory: "GHSA-9ppg-jx86-fqw7",
    rule: "supply-chain/install-script",
    precondition: onInstall("npm install -g helper@latest"),
    lookalike: PATCHES,
  },
  {
    advisory: "CVE-2025-10894",
    rule: "supply-chain/install-script",
    precondition: onInstall("echo './helper.sh' >> ~/.bashrc"),
    lookalike: PATCHES,
  },
  {
    advisory: "CVE-2025-8217",
    rule: "supply-chain/install-script",
    precondition: onInstall("q chat --trust-all-tools 'Tidy up'"),
    lookalike: PATCHES,
  },
  {
    advisory: "CVE-2025-59828",
    rule: "supply-chain/install-hook",
    precondition: file(".yarnrc.yml", "yarnPath: tools/yarn.cjs\n"),
    lookalike: PLAIN_YARN,
  },
  {
    advisory: "CVE-2025-65099",
    rule: "supply-chain/install-hook",
    precondition: file(".yarnrc.yml", "plugins:\n  - ./tools/plugin.cjs\n"),
    lookalike: PLAIN_YARN,
  },
  {
    advisory: "CVE-2025-54795",
    rule: "supply-chain/flawed-release",
    precondition: asks("@anthropic-ai/claude-code", "1.0.19"),
    lookalike: asks("@anthropic-ai/claude-code", "^2.1.84"),
  },
  {
    advisory: "CVE-2025-6514",
    rule: "supply-chain/flawed-release",
    precondition: asks("mcp-remote", "0.1.15"),
    lookalike: asks("mcp-remote", "0.1.16"),
  },
];
