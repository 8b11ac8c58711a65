import type { Account } from "../model/accounts.js";
import type { Repository } from "../model/repository.js";
import { installationView } from "../views/installations.js";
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
