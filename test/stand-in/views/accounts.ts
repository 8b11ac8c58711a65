import type { Account } from "../model/accounts.js";
import type { App } from "../model/app.js";
import { WORLD_CREATED_AT, type World } from "../model/world.js";

export function nodeId(kind: string, id: number | string): string {
  return `${kind}_${id}`;
}

/** The many `NAME_url` fields that GitHub requires and no client reads. */
export function linkFields(base: string, names: string): Record<string, string> {
  return Object.fromEntries(names.split(/\s+/).map((name) => [`${name}_url`, `${base}/${name}`]));
}

const USER_LINKS = `avatar events followers following gists organizations received_events repos
  starred subscriptions`;

export function userView(world: World, { id, login, type }: Account) {
  const url = `${world.url}/users/${encodeURIComponent(login)}`;
  return {
    id,
    node_id: nodeId(type, id),
    login,
    type,
    site_admin: false,
    gravatar_id: "",
    url,
    html_url: `https://github.com/${encodeURIComponent(login)}`,
    ...linkFields(url, USER_LINKS),
  };
}

export function profileView(world: World, account: Account) {
  return {
    ...userView(world, account),
    name: account.name,
    email: null,
    bio: null,
    blog: null,
    company: null,
    hireable: null,
    location: null,
    followers: 0,
    following: 0,
    public_gists: 0,
    public_repos: 0,
    created_at: WORLD_CREATED_AT,
    updated_at: WORLD_CREATED_AT,
  };
}

export function appView(world: World, app: App) {
  return {
    id: app.id,
    node_id: nodeId("App", app.id),
    slug: app.slug,
    name: app.slug,
    client_id: app.clientId,
    owner: userView(world, app.owner),
    description: null,
    external_url: `https://${app.slug}.invalid`,
    html_url: `https://github.com/apps/${app.slug}`,
    created_at: WORLD_CREATED_AT,
    updated_at: WORLD_CREATED_AT,
    permissions: app.permissions,
    events: app.events,
  };
}
