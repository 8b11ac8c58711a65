import { z } from "zod";
import { timestamp } from "../git-objects.js";
import { appView, profileView } from "../views/accounts.js";
import { forbidden, requireToken } from "./access.js";
import { ApiError, found, param, readBody, type Api, type Call } from "./http.js";

const tokenRequest = z.object({
  repositories: z.array(z.string()).optional(),
  repository_ids: z.array(z.int()).optional(),
  permissions: z.record(z.string(), z.enum(["read", "write"])).optional(),
});

export function requireJwt(call: Call): void {
  if (!call.var.isApp) throw new ApiError(401, "A JSON web token could not be decoded");
}

async function createInstallationToken(call: Call) {
  requireJwt(call);
  const { app, tokens, repositories } = call.var.world;
  const installed = repositories.filter(
    ({ isInstalled, installationId }) => isInstalled && `${installationId}` === param(call, "id"),
  );
  const anyInstalled = found(installed[0]);
  const request = await readBody(call, tokenRequest);

  const selected = [...(request.repositories ?? []), ...(request.repository_ids ?? [])].map(
    (key) => {
      const repository = installed.find(({ id, name }) => key === id || key === name);
      if (!repository) throw new ApiError(422, `${key} is not accessible to the installation.`);
      return repository;
    },
  );
  const granted = app.permissionsOf(anyInstalled.installationId);
  const permissions = request.permissions ?? granted;
  const isGranted = Object.entries(permissions).every(
    ([name, level]) => granted[name] === "write" || granted[name] === level,
  );
  if (!isGranted) {
    throw new ApiError(422, "The permissions requested are not granted to this installation.");
  }

  const reach = selected.length > 0 ? selected : undefined;
  return {
    token: tokens.installation(anyInstalled, { permissions, repositories: reach }),
    expires_at: timestamp(Date.now() + tokens.lifetimeMinutes * 60_000),
    permissions,
    repository_selection: reach ? "selected" : "all",
  };
}

export function appRoutes(api: Api): void {
  api.get("/app", (call) => {
    requireJwt(call);
    return call.json(appView(call.var.world, call.var.world.app));
  });

  api.get("/apps/:slug", (call) => {
    const { world, token } = call.var;
    const isVisible = world.app.isPublic || token?.app === world.app;
    if (!isVisible || param(call, "slug") !== world.app.slug) throw new ApiError(404, "Not Found");
    return call.json(appView(world, world.app));
  });

  api.get("/app/hook/config", (call) => {
    requireJwt(call);
    const { url, contentType = "json", skipsTls } = found(call.var.world.app.webhook ?? undefined);
    const insecure_ssl = skipsTls ? "1" : "0";
    return call.json({ url, content_type: contentType, insecure_ssl, secret: "********" });
  });

  api.post("/app/installations/:id/access_tokens", async (call) =>
    call.json(await createInstallationToken(call), 201),
  );

  api.post("/app-manifests/:code/conversions", (call) => {
    const { world } = call.var;
    if (!world.manifestCodes.delete(param(call, "code"))) throw new ApiError(404, "Not Found");
    const { clientSecret, webhookSecret, privateKey } = world.app;
    const secrets = { client_secret: clientSecret, webhook_secret: webhookSecret, pem: privateKey };
    return call.json({ ...appView(world, world.app), ...secrets }, 201);
  });

  api.get("/user", (call) => {
    const token = requireToken(call);
    if (token.app) throw forbidden(token);
    return call.json(profileView(call.var.world, token.account));
  });
}
