# Gin, Echo and Fiber, whose handlers take a context.
sinks:
  - { method: [File, SendFile, SaveUploadedFile], receiver: [c, ctx], argument: -1, kind: file }
  - { method: Data, receiver: [c, ctx], argument: 2, kind: response, needs: html }
  - { method: Redirect, argument: [0, -1], kind: redirect }

routes:
  - kind: request
    method: [get, post, put, patch, delete, head, options, any, all]
    ignore-case: true
    needs-path: true
    only-listed: true

requests:
  - parameter: { type-mentions: [gin.Context, echo.Context, fiber.Ctx] }
  - { property: [req, request, Request], receiver: [c, ctx, context, event], on: request }

sources:
  - kind: request
    on: request
    method: [Param, Params, "{,Default}{Query,PostForm}", QueryParam, GetHeader]
  - { kind: request, on: request, method: "*{Bind,BodyParser}*", fills: true }
