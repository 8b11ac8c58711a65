import type { Issue } from "../model/issue.js";
import type { Comment } from "../model/post.js";
import { PullRequest } from "../model/pull-request.js";
import type { Repository, Role } from "../model/repository.js";
import { canRead, canSee, type Token } from "../model/tokens.js";
import { ApiError, found, param, type Call } from "./http.js";

export function authenticate(call: Call): void {
  const credential = call.req.header("authorization")?.replace(/^(bearer|token) /i, "");
  if (credential === undefined) return;
  const { tokens, app } = call.var.world;
  const token = tokens.find(credential);
  const isApp = !token && credential.split(".").length === 3 && app.acceptsJwt(credential);
  if (!token && !isApp) throw new ApiError(401, "Bad credentials");
  call.set("token", token);
  call.set("isApp", isApp);
}

export function requireToken(call: Call): Token {
  if (!call.var.token) throw new ApiError(401, "Requires authentication");
  return call.var.token;
}

export function forbidden(token: Token | undefined): ApiError {
  const holder = token?.app ? "integration" : "personal access token";
  return new ApiError(403, `Resource not accessible by ${holder}`);
}

/** The repository in the path. A private one that is out of reach looks as if it did not exist. */
export function readableRepository(call: Call, permission: string): Repository {
  const { world, token, isApp } = call.var;
  if (isApp) throw new ApiError(401, "Bad credentials");
  const repository = world.findRepository(`${param(call, "owner")}/${param(call, "repo")}`);
  if (!repository || !canSee(token, repository)) throw new ApiError(404, "Not Found");
  if (!canRead(token, repository, permission)) throw forbidden(token);
  return repository;
}

export function readableIssue(call: Call): Issue {
  const repository = readableRepository(call, "metadata");
  const issue = found(repository.findIssue(Number(param(call, "number"))));
  if (!canRead(call.var.token, repository, issue.permission)) throw forbidden(call.var.token);
  return issue;
}

export function readablePull(call: Call): PullRequest {
  const issue = readableIssue(call);
  return found(issue instanceof PullRequest ? issue : undefined);
}

/** A person needs `role` as well as a token that may write. An installation has no role. */
export function requireWrite(call: Call, repository: Repository, permission: string, role?: Role) {
  const token = requireToken(call);
  const mayWrite = token.reaches(repository) && token.permissions[permission] === "write";
  const lacksRole = role && !token.app && !repository.hasRole(token.account, role);
  if (!mayWrite || lacksRole) throw forbidden(token);
  return token;
}

/** Anyone who may write to the repository can edit the comments of others. */
export function requireEditRights(call: Call, issue: Issue, comment: Comment): Token {
  const isOwn = call.var.token?.account === comment.author;
  return requireWrite(call, issue.repository, issue.permission, isOwn ? undefined : "write");
}
