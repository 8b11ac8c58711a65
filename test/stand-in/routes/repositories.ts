import { userView } from "../views/accounts.js";
import { activityView, repositoryView } from "../views/repositories.js";
import { forbidden, readableRepository, requireToken } from "./access.js";
import { found, paginateByCursor, param, REPOSITORY, type Api } from "./http.js";

/** `permission` knows only the older roles. `role_name` is exact. */
const FOLDED_ROLES: Record<string, string> = { triage: "read", maintain: "write" };

export function repositoryRoutes(api: Api): void {
  api.get(REPOSITORY, (call) => call.json(repositoryView(readableRepository(call, "metadata"))));

  api.get(`${REPOSITORY}/activity`, (call) => {
    const repository = readableRepository(call, "contents");
    const { ref, actor, activity_type: type, direction } = call.req.query();
    const matching = repository.activity
      .filter(({ branch }) => !ref || ref === branch || ref === `refs/heads/${branch}`)
      .filter((activity) => !actor || activity.actor.login === actor)
      .filter((activity) => !type || activity.type === type);
    const page = paginateByCursor(call, direction === "asc" ? matching : matching.reverse());
    return call.json(page.map((activity) => activityView(repository, activity)));
  });

  api.get(`${REPOSITORY}/collaborators/:login/permission`, (call) => {
    const repository = readableRepository(call, "metadata");
    const token = requireToken(call);
    const isInsider = token.app !== undefined || repository.hasRole(token.account, "write");
    if (!isInsider || !token.reaches(repository)) throw forbidden(token);

    const account = found(call.var.world.accounts.find(param(call, "login")));
    const canReadAnyway = !repository.isPrivate && account.type === "User";
    const role = repository.roleOf(account) ?? (canReadAnyway ? "read" : undefined);
    return call.json({
      permission: role ? (FOLDED_ROLES[role] ?? role) : "none",
      role_name: role ?? "",
      user: { ...userView(call.var.world, account), role_name: role ?? "" },
    });
  });
}
