/** What differs between github.com and a server of one's own. */
export interface Edition {
  /** What every REST path starts with. */
  restRoot: string;
  graphqlPath: string;
  apiVersions: string[];
  /** Whether archives come from another host than the API's. */
  hasDownloadHost: boolean;
}

export const EDITIONS = {
  "github.com": {
    restRoot: "",
    graphqlPath: "/graphql",
    apiVersions: ["2022-11-28", "2026-03-10"],
    hasDownloadHost: true,
  },
  // As of 3.20.
  "Enterprise Server": {
    restRoot: "/api/v3",
    graphqlPath: "/api/graphql",
    apiVersions: ["2022-11-28"],
    hasDownloadHost: false,
  },
} satisfies Record<string, Edition>;

export type EditionName = keyof typeof EDITIONS;

/** Sign-in and downloads belong to the site, and are no part of the API. */
export function isOfTheSite(path: string): boolean {
  return path.startsWith("/login/") || path.startsWith("/_codeload/");
}

/** The path that github.com has for the same thing. One that the edition lacks matches no route. */
export function commonPathOf({ restRoot, graphqlPath }: Edition, path: string): string {
  if (path === graphqlPath) return "/graphql";
  if (isOfTheSite(path)) return path;
  const isRest = path.startsWith(`${restRoot}/`) && path !== `${restRoot}/graphql`;
  return isRest ? path.slice(restRoot.length) : `/outside-the-api${path}`;
}
