import type { Repository } from "../model/repository.js";
import { WORLD_CREATED_AT } from "../model/world.js";
import { userView } from "./accounts.js";

export function installationView({ world, owner, installationId }: Repository) {
  const state = world.app.installations.get(installationId);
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
    permissions: world.app.permissionsOf(installationId),
    events: state?.events ?? world.app.events,
    single_file_name: null,
    created_at: WORLD_CREATED_AT,
    updated_at: WORLD_CREATED_AT,
    suspended_by: null,
    suspended_at: state?.isSuspended ? WORLD_CREATED_AT : null,
  };
}
