import { Hono } from "hono";
import { getPath } from "hono/utils/url";
import { commonPathOf } from "../model/edition.js";
import type { World } from "../model/world.js";
import { authenticate } from "./access.js";
import { appRoutes } from "./apps.js";
import { archiveRoutes } from "./archives.js";
import { checkRoutes } from "./checks.js";
import { commitRoutes } from "./commits.js";
import { gitDataRoutes } from "./git-data.js";
import { graphqlRoutes } from "./graphql.js";
import { ApiError, errorBody, type Api } from "./http.js";
import { installationRoutes } from "./installations.js";
import { issueRoutes } from "./issues.js";
import { oauthRoutes } from "./oauth.js";
import { pullRoutes } from "./pulls.js";
import { repositoryRoutes } from "./repositories.js";
import { reviewRoutes } from "./reviews.js";
import { userInstallationRoutes } from "./user-installations.js";

const AREAS = [
  appRoutes,
  archiveRoutes,
  checkRoutes,
  commitRoutes,
  gitDataRoutes,
  graphqlRoutes,
  installationRoutes,
  issueRoutes,
  oauthRoutes,
  pullRoutes,
  repositoryRoutes,
  reviewRoutes,
  userInstallationRoutes,
];

export function createApi(world: World): Api {
  const api: Api = new Hono({
    getPath: (request) => commonPathOf(world.edition, getPath(request)),
  });

  api.use(async (call, next) => {
    const version = call.req.header("x-github-api-version");
    if (version && !world.edition.apiVersions.includes(version)) {
      throw new ApiError(400, `API version ${version} is not supported.`);
    }
    call.set("world", world);
    authenticate(call);
    await next();
  });

  for (const addRoutes of AREAS) addRoutes(api);

  // Not 404, which a client would take for a missing file or repository and carry on.
  api.notFound((call) => {
    const message = `The stand-in has no route for ${call.req.method} ${call.req.path}.`;
    return call.json(errorBody(501, message), 501);
  });

  api.onError((error, call) => {
    if (error instanceof ApiError) {
      return call.json(errorBody(error.status, error.message, error.errors), error.status);
    }
    return call.json(errorBody(500, `The stand-in failed: ${error.stack ?? error.message}`), 500);
  });

  return api;
}
