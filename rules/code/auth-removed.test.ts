import { expect } from "@jest/globals";
import { edited } from "../../test/support/edits.js";
import {
  CHI,
  EXPRESS,
  FASTAPI,
  FLASK,
  GATE,
  GIN,
  NEST,
  NEXT,
  TRPC,
} from "../../test/support/route-samples.js";
import { testRule } from "../../test/support/test-rule.js";
import { authRemoved } from "./auth-removed.js";

const express = (from: string, to: string) => edited("src/routes.js", EXPRESS, from, to, GATE);
const saying = (text: string) => ({ level: "review", message: expect.stringContaining(text) });
const APP = 'import { router } from "./routes.js";\napp.use("/api", router);\n';
const DJANGO = "@login_required\ndef orders(request):\n    return load()\n";
const REST = "class Orders(ModelViewSet):\n    permission_classes = [IsAuthenticated]\n";
const NEXT_CHECK = NEXT.split("\n").slice(1, 3).join("\n");

testRule(authRemoved, {
  flagged: {
    "a route with a computed path, on a router that is handed in": {
      ...edited(
        "src/keys.js",
        "export function addRoutes(app, paths) {\n  app.put(paths.rename, requireAuth, rename);\n}\n",
        "requireAuth, ",
        "",
      ),
      finds: saying("`requireAuth` no longer guards"),
    },
    "a middleware argument": {
      ...express("requireAuth, rename", "rename"),
      finds: {
        line: 6,
        cwe: ["CWE-306", "CWE-862"],
        ...saying("`requireAuth` no longer guards `PUT /keys/:id`"),
      },
    },
    "a role, while sign-in stays": {
      ...express("requireAdmin, remove", "remove"),
      finds: { cwe: ["CWE-862"] },
    },
    "middleware that only its body shows to be a guard": {
      ...edited(
        "src/routes.js",
        EXPRESS.replace("requireAuth, list", "gate, list"),
        "gate, list",
        "list",
        GATE,
      ),
      finds: saying("`gate`"),
    },
    "a guard that becomes optional": {
      ...express("requireAuth, list", "optionalAuth, list"),
      finds: { line: 5 },
    },
    "a decorator": {
      ...edited("a.py", FLASK, "@login_required\n", ""),
      finds: { side: "base", line: 5 },
    },
    "a check of the owner": {
      ...edited("a.py", FLASK, "    if current_user.id != user_id:\n        abort(403)\n", ""),
      finds: { side: "base", line: 12, cwe: ["CWE-862"] },
    },
    "a dependency": {
      ...edited("a.py", FASTAPI, ", user=Depends(get_current_user)", ""),
      finds: saying("GET /items"),
    },
    "a route's dependencies": {
      ...edited("a.py", FASTAPI, ", dependencies=[Depends(verify_token)]", ""),
      finds: saying("POST /items"),
    },
    "a Django view's decorator": {
      ...edited("shop/views.py", DJANGO, "@login_required\n", ""),
      finds: saying("`orders`"),
    },
    "a view that allows anyone": {
      ...edited("a.py", REST, "IsAuthenticated", "AllowAny"),
      finds: saying("`AllowAny` now opens"),
    },
    "a class's guard": {
      ...edited("a.ts", NEST, "@UseGuards(JwtGuard)\n", ""),
      finds: saying("JwtGuard"),
    },
    "a mark that opens a route": {
      ...edited("a.ts", NEST, "  @Get", "  @Public()\n  @Get"),
      finds: { line: 5 },
    },
    "a procedure": {
      ...edited("a.ts", TRPC, "drop: protected", "drop: public"),
      finds: saying("`drop`"),
    },
    "a check in a file's route": {
      ...edited("app/api/notes/route.ts", NEXT, NEXT_CHECK, ""),
      finds: saying("`POST`"),
    },
    "a group's middleware, once for all its routes": {
      ...edited("a.go", GIN, "\tusers.Use(middleware.JWTAuth())\n", ""),
      finds: saying("`GET /all` and `POST drop`"),
    },
    "an outer router's middleware": {
      ...edited("a.go", CHI, "r.Use(RequireUser)", ""),
      finds: saying("`GET /all`."),
    },
    "a chained guard": {
      ...edited("a.go", CHI, ".With(RequireUser)", ""),
      finds: saying("POST /tags"),
    },
    "a guard that is applied too late": {
      ...express("requireAuth, list);", "list);\nrouter.use(requireAuth);"),
      finds: saying("GET /keys"),
    },
  },
  quiet: {
    "a call that only shares its name with a method of routers": edited(
      "src/load.js",
      "export function load() {\n  const both = [Promise.all(POLICY_PATHS.map(read))];\n  return both;\n}\n",
      "POLICY_PATHS",
      "paths",
    ),
    "a check of the sender's signature in its place": express(
      "requireAuth, rename",
      "verifySignature, rename",
    ),
    "a move to the router": express(
      'router.get("/keys", requireAuth,',
      'router.use(requireAuth);\nrouter.get("/keys",',
    ),
    "a move to where the router is mounted": {
      before: { "src/routes.js": EXPRESS, "src/app.js": APP },
      after: {
        "src/routes.js": EXPRESS.replace("requireAuth, list", "list"),
        "src/app.js": APP.replace(", router", ", requireAuth, router"),
      },
    },
    "a move to the application's middleware": {
      before: { "app/api/notes/route.ts": NEXT },
      after: {
        "app/api/notes/route.ts": NEXT.replace(NEXT_CHECK, ""),
        "middleware.ts": `export async function middleware() {\n${NEXT_CHECK}\n}\n`,
      },
    },
    "a move to a wrapper": {
      before: { "app/api/notes/route.ts": NEXT },
      after: {
        "app/api/notes/route.ts":
          "export const POST = withAuth(async (request) => save(request));\n",
      },
    },
    "another guard in its place": express("requireAuth, list", "gate, list"),
    "sign-in that the role's check implies": express(
      "requireAuth, requireAdmin, remove",
      "requireAdmin, remove",
    ),
    "a route that is deleted": express('router.get("/keys", requireAuth, list);', ""),
    "a route for signing in": edited(
      "a.js",
      'app.post("/login", requireAuth, (req, res) => {});',
      "requireAuth, ",
      "",
    ),
    "a rate limit": edited(
      "a.js",
      'app.post("/a", authLimiter, (req, res) => {});',
      "authLimiter, ",
      "",
    ),
    "a client's request": edited(
      "a.js",
      'await api.post("/a", authHeader, body);',
      "authHeader, ",
      "",
    ),
  },
});
