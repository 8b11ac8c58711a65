import type { Account } from "../model/accounts.js";
import type { Repository } from "../model/repository.js";
import { WORLD_CREATED_AT } from "../model/world.js";
import { userView } from "../views/accounts.js";
import { repositoryView } from "../views/repositories.js";
import { forbidden, requireToken } from "./access.js";
import { found, paginate, param, type Api, type Call } from "./http.js";

/** Only those where the person was given a role. Being public is not enough. */
function reachOf(call: Call): { account: Account; repositories: Repository[] } {
  const token = requireToken(call);
  if (token.app) throw forbidden(token);
  const repositories = call.var.world.repositories.filter(
    (repository) => repository.isInstalled && repository.hasRole(token.account, "read"),
  );
  return { account: token.account, repositories };
}

function installationView({ world, owner, installationId }: Repository) {
  return {
    id: installationId,
    account: userView(world, owner),
    repository_selection: "all",
    access_tokens_url: `${world.url}/app/installations/${installationId}/access_tokens`,
    repositories_url: `${world.url}/installation/repositories`,
    html_url: `https://github.com/organizations/${owner.login}/settings/installations/${installationId}`,
    app_id: world.app.id,
    app_slug: world.app.slug,
    target_id: owner.id,
    target_type: owner.type,
    permissions: world.app.permissions,
    events: ["pull_request"],
    single_file_name: null,
    created_at: WORLD_CREATED_AT,
    updated_at: WORLD_CREATED_AT,
    suspended_by: null,
    suspended_at: null,
  };
}

function permissionsOf(repository: Repository, account: Account) {
  return {
    admin: repository.hasRole(account, "admin"),
    maintain: repository.hasRole(account, "maintain"),
    push: repository.hasRole(account, "write"),
    triage: repository.hasRole(account, "triage"),
    pull: true,
  };
}

export function userInstallationRoutes(api: Api): void {
  api.get("/user/installations", (call) => {
    const byInstallation = new Map(
      reachOf(call).repositories.map((repository) => [repository.installationId, repository]),
    );
    const installations = paginate(call, [...byInstallation.values()]).map(installationView);
    return call.json({ total_count: byInstallation.size, installations });
  });

  api.get("/user/installations/:id/repositories", (call) => {
    const { account, repositories } = reachOf(call);
    const own = repositories.filter((one) => `${one.installationId}` === param(call, "id"));
    found(own[0]);
    return call.json({
      total_count: own.length,
      repository_selection: "all",
      repositories: paginate(call, own).map((repository) => ({
        ...repositoryView(repository),
        permissions: permissionsOf(repository, account),
      })),
    });
  });
}
