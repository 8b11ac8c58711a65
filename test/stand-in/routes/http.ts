import type { Context, Hono } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { z } from "zod";
import type { Token } from "../model/tokens.js";
import type { World } from "../model/world.js";

export interface ApiEnvironment {
  Variables: {
    world: World;
    token: Token | undefined;
    /** Whether the caller sent the App's JWT in place of a token. */
    isApp: boolean;
  };
}

export type Api = Hono<ApiEnvironment>;
export type Call = Context<ApiEnvironment>;

export const REPOSITORY = "/repos/:owner/:repo";

const DEFAULT_PAGE_SIZE = 30;
const MAX_PAGE_SIZE = 100;
const MAX_BODY_CHARACTERS = 65_536;

/** A refusal that GitHub would also give. */
export class ApiError extends Error {
  constructor(
    readonly status: ContentfulStatusCode,
    message: string,
    readonly errors?: (string | object)[],
  ) {
    super(message);
  }
}

export function errorBody(status: number, message: string, errors?: unknown[]) {
  return { message, errors, documentation_url: "https://docs.invalid/rest", status: `${status}` };
}

export function found<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new ApiError(404, "Not Found");
  return value;
}

export function param(call: Call, name: string): string {
  return call.req.param(name) ?? "";
}

export function accepts(call: Call, mediaType: "raw" | "diff"): boolean {
  return new RegExp(`vnd\\.github(\\.v3)?\\.${mediaType}`).test(call.req.header("accept") ?? "");
}

export const bodyText = z
  .string()
  .refine(
    (text) => Array.from(text).length <= MAX_BODY_CHARACTERS,
    `Body is too long (maximum is ${MAX_BODY_CHARACTERS} characters)`,
  );

export const commentText = bodyText.refine((text) => text.trim() !== "", "Body cannot be blank");

export async function readBody<Shape>(call: Call, schema: z.ZodType<Shape>): Promise<Shape> {
  const result = schema.safeParse(parseJson(await call.req.text()));
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => `${path.join("/")}: ${message}`);
  throw new ApiError(422, `Invalid request.\n\n${problems.join("\n")}`);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text || "{}");
  } catch {
    throw new ApiError(400, "Problems parsing JSON");
  }
}

function positiveQuery(call: Call, name: string): number | undefined {
  const value = Number(call.req.query(name));
  return Number.isInteger(value) && value > 0 ? value : undefined;
}

export function pageNumber(call: Call): number {
  return positiveQuery(call, "page") ?? 1;
}

function pageSize(call: Call, defaultSize: number): number {
  const asked = positiveQuery(call, "per_page");
  return asked === undefined ? defaultSize : Math.min(asked, MAX_PAGE_SIZE);
}

function link(call: Call, relation: string, name: string, value: number): string {
  const url = new URL(call.req.url);
  url.searchParams.set(name, String(value));
  return `<${url.href}>; rel="${relation}"`;
}

/** Returns the page that was asked for, and sets the Link header. */
export function paginate<Item>(call: Call, items: Item[], defaultSize = DEFAULT_PAGE_SIZE): Item[] {
  const size = pageSize(call, defaultSize);
  const page = pageNumber(call);
  const last = Math.ceil(items.length / size);
  const pages = {
    ...(page < last && { next: page + 1, last }),
    ...(page > 1 && { prev: page - 1, first: 1 }),
  };
  const links = Object.entries(pages).map(([relation, to]) => link(call, relation, "page", to));
  if (links.length > 0) call.header("link", links.join(", "));
  return items.slice((page - 1) * size, page * size);
}

/** For lists that take a cursor and ignore `page`. */
export function paginateByCursor<Item>(call: Call, items: Item[], name = "after"): Item[] {
  const start = positiveQuery(call, name) ?? 0;
  const end = start + pageSize(call, DEFAULT_PAGE_SIZE);
  if (end < items.length) call.header("link", link(call, "next", name, end));
  return items.slice(start, end);
}

/** Drops the fields that API version 2026-03-10 removed from issues and pull requests. */
export function forApiVersion(call: Call, view: object): object {
  if (call.req.header("x-github-api-version") !== "2026-03-10") return view;
  return { ...view, assignee: undefined, merge_commit_sha: undefined };
}
