access:
  # tRPC and oRPC: `protectedProcedure.input(…).mutation(…)`.
  - {
      kind: endpoint,
      method: [query, mutation, subscription, handler],
      if: { of: receiver, mentions: "*[pP]rocedure" },
    }
  # Express: `router.route("/a").get(…)`, and routers under any name.
  - {
      kind: endpoint,
      method: &verbs [get, post, put, patch, delete, all],
      if:
        {
          of: receiver,
          named: [route, get, post, put, patch, delete],
          form: call,
          mentions: route,
        },
    }
  - {
      kind: endpoint,
      method: *verbs,
      if: [{ of: receiver, made-by: [Router, Hono, express, fastify, Fastify, Elysia] }, { of: 1 }],
    }
  # A router that is handed in, with a path that is not written out or with none.
  - kind: endpoint
    method: [get, post, put, patch, delete, all, use]
    receiver: [app, api, server, fastify, "*{router,routes}"]
    ignore-case: true
    if: { of: 1 }
  - { kind: middleware, method: [addHook, register] }
  - {
      kind: requirement,
      key: [preHandler, onRequest, preValidation, beforeHandle, middleware, auth],
    }
  - { kind: whole-app, method: useGlobalGuards }
  - { kind: whole-app, key: provide, if: { of: 0, named: APP_GUARD } }

views:
  - { named: [GET, POST, PUT, PATCH, DELETE], path: "**/{route,+server}.{js,ts,tsx}" }
  - { named: [default, handler], path: "{,**/}{pages,server}/api/**" }
  - { named: [loader, action], path: "{,**/}routes/**" }
app-wide-files: "{,**/}{middleware,proxy,hooks.server}.{js,ts}"

settings:
  - {
      kind: reflected-origin,
      key: origin,
      equals: ["true", its argument, the request origin],
      within: &cors [cors],
    }
  - { kind: wildcard-origin, key: origin, equals: any text, within: *cors }
  - { kind: credentials, key: credentials, equals: "true", within: *cors }

  - { kind: csrf-off, key: [csrf, csrfPrevention, csrfProtection], equals: "false" }
  - { kind: csrf-off, key: checkOrigin, equals: "false", within: [csrf, security], suggest: "true" }
  - { kind: csrf-off, key: disableCSRFCheck, equals: "true", suggest: "false" }
  - {
      kind: csrf-on,
      method: [use, register],
      if: { of: all, mentions: "*{csrf,Csrf,CSRF,csurf}*" },
    }

  - { kind: cookie-not-secure, key: useSecureCookies, equals: "false", suggest: "true" }
  - { kind: debug-on, function: errorhandler }
  - { kind: debug-on, key: [includeStacktraceInErrorResponses], equals: "true", suggest: "false" }

  - {
      kind: unverified-token,
      function:
        [
          jsonwebtoken.decode,
          jose.decodeJwt,
          jose.UnsecuredJWT.decode,
          hono/jwt.decode,
          "jwt-decode{,.jwtDecode}",
        ],
    }
  - { kind: unverified-token, method: decode, receiver: jwtService }
  - { kind: unsigned-token, key: algorithms, equals: none }
  - {
      kind: verified-token,
      method: [verify, verifyAsync, jwtVerify, verifyIdToken, "verify*{Token,Jwt,JWT}"],
    }
