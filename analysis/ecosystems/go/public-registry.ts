import * as z from "zod/mini";
import type { Release } from "../../../core/lookups.js";
import { earliestDay, type Get, type PublicRegistry } from "../public-registry.js";

const info = z.object({ Version: z.string(), Time: z.optional(z.string()) });

/** The proxy writes a capital as `!` and the small letter. */
const escaped = (text: string) => text.replace(/[A-Z]/g, (letter) => `!${letter.toLowerCase()}`);

const inOrder = (first: string, second: string) =>
  first.localeCompare(second, "en", { numeric: true });

async function infoOf(path: string, get: Get) {
  const answer = await get(path);
  return answer && info.parse(JSON.parse(answer.text));
}

/** The newest `go.mod` says which versions are retracted, and whether the module is deprecated. */
function warningIn(module: string, version: string): Release["warning"] {
  const retractions = module.match(/^retract\s*(?:\([^)]*\)|.*)/gm)?.join("\n") ?? "";
  const entries = retractions
    .replace(/\/\/.*/g, "")
    .matchAll(/\[([^\s,[]+),\s*([^\s[\]]+)\]|v\d\S*/g);
  for (const [single, low = single, high = single] of entries) {
    if (inOrder(low, version) <= 0 && inOrder(version, high) <= 0)
      return { kind: "yanked", text: "" };
  }
  const [head = ""] = module.split(/^require\b/m);
  const text = /\/\/ ?Deprecated:(.*)/.exec(head)?.[1];
  return text === undefined ? null : { kind: "deprecated", text: text.trim() };
}

export const publicRegistry: PublicRegistry = {
  name: "the Go module proxy",
  osvName: "Go",
  address: "https://proxy.golang.org",
  hosts: ["proxy.golang.org"],
  // The proxy fetches a module from the host in its name, and a company's own host is private.
  names:
    /^(?:github\.com|gitlab\.com|bitbucket\.org|codeberg\.org|golang\.org|google\.golang\.org|cloud\.google\.com|gopkg\.in|(?:sigs\.)?k8s\.io|go\.(?:uber\.org|opentelemetry\.io|etcd\.io|mongodb\.org)|gorm\.io|modernc\.org)(?:\/\w[\w.~-]*)+$/,
  pauseMs: 0,
  privateLists: ["goprivate", "gonoproxy", "gonosumdb"],
  async read(name, wanted, get) {
    const folder = escaped(name);
    const list = await get(`${folder}/@v/list`);
    if (!list) return null;
    const tagged = list.text.split(/\s+/).filter(Boolean).sort(inOrder);
    for (const version of tagged)
      z.string()
        .check(z.regex(/^v\d[\w.+-]*$/))
        .parse(version);

    // The list leaves out the versions that stand for a commit.
    const untagged = wanted.filter((version) => !tagged.includes(version));
    const ask = (version: string) => infoOf(`${folder}/@v/${escaped(version)}.info`, get);
    const [first, newest] = [tagged[0], tagged.at(-1)];
    const [oldest, module, ...found] = await Promise.all([
      first === undefined ? null : ask(first),
      newest === undefined ? null : get(`${folder}/@v/${escaped(newest)}.mod`),
      ...untagged.map(ask),
    ]);
    return {
      firstPublished: earliestDay([oldest?.Time]),
      releases: [...tagged, ...untagged.filter((_, index) => found[index])].map((version) => ({
        version,
        warning: warningIn(module?.text ?? "", version),
      })),
    };
  },
  definedBy: ({ text }) => [/^module\s+"?([^\s"]+)/m.exec(text)?.[1] ?? ""],
  isRoutedBy: () => true,
};
