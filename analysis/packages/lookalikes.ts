import type { Ecosystem } from "./model.js";

/** The shorter a name, the more often another is one letter from it by chance. */
const isWorthImitating = ({ length }: string, rank: number) => length >= (rank < 3000 ? 5 : 8);

const POPULAR_NAMES: Record<Ecosystem, () => Promise<readonly string[]>> = {
  npm: async () => (await import("npm-high-impact")).npmHighImpact,
  pypi: async () =>
    (await import("./popular/pypi.json", { with: { type: "json" } })).default.names.split(" "),
  go: async () => (await import("./popular/go.js")).POPULAR_GO_MODULES,
};

const popular = new Map<Ecosystem, Promise<{ known: Set<string>; imitated: string[] }>>();

/** The popular package that a little-known name is one slip from. */
export async function imitatedPackage(
  ecosystem: Ecosystem,
  written: string,
): Promise<string | null> {
  const loading =
    popular.get(ecosystem) ??
    POPULAR_NAMES[ecosystem]().then((names) => ({
      known: new Set(names),
      imitated: names.filter(isWorthImitating),
    }));
  popular.set(ecosystem, loading);
  const { known, imitated } = await loading;

  const name =
    ecosystem === "go"
      ? written
          .toLowerCase()
          .split("/")
          .slice(0, 3)
          .join("/")
          .replace(/\/v\d+$/, "")
      : written;
  if (known.has(name)) return null;
  const bare = withoutSeparators(name);
  const isLike = (other: string) =>
    Math.abs(other.length - name.length) <= 3 &&
    (isOneSlip(name, other) ||
      (other.at(-1) === name.at(-1) && withoutSeparators(other) === bare) ||
      (ecosystem === "go" && withoutGoAffix(name) === other));
  return imitated.find((other) => isLike(other) && !hasSameOwner(name, other)) ?? null;
}

function withoutSeparators(name: string): string {
  return name.replace(/[-_.@/]/g, "");
}

/** `github.com/boltdb-go/bolt` stood in for `github.com/boltdb/bolt`. */
function withoutGoAffix(name: string): string {
  return name.replace(/^([^/]+\/)(?:go-([^/]+)|([^/]+)-go)(?=\/)/, "$1$2$3");
}

/** Only its owner can publish in a scope or under an account. */
function hasSameOwner(name: string, other: string): boolean {
  const ownerOf = (text: string) => text.slice(0, Math.max(0, text.lastIndexOf("/")));
  return ownerOf(name) !== "" && ownerOf(name) === ownerOf(other);
}

/** One character added, dropped or changed, or two swapped. A number alone marks a successor. */
function isOneSlip(first: string, second: string): boolean {
  let start = 0;
  while (start < first.length && first[start] === second[start]) start++;
  const [one, other] = [first.slice(start), second.slice(start)];
  if (/^\d?$/.test(one) && /^\d?$/.test(other)) return false;
  if (one.slice(1) === other || one === other.slice(1)) return true;
  if (one.slice(1) === other.slice(1)) return !/^\d\d$/.test(one.charAt(0) + other.charAt(0));
  return one[0] === other[1] && one[1] === other[0] && one.slice(2) === other.slice(2);
}
