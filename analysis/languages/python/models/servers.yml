# FastAPI, Starlette, aiohttp and Tornado, and what all Python's servers have in common.
requests:
  - parameter: { type-mentions: "{,**.}{Request,HttpRequest}" }
  - parameter: { named: request, position: 0, type: untyped }
  - { property: [req, request], receiver: [c, ctx, context, event] }
  - { property: [req, request], on: self }

# Each parameter of a route, tool or listener is input, except those that the framework fills.
inputs:
  - checked-by: type
    parameter:
      unless:
        - named: request
        - type: "{,[a-z]*.}*{Request,Response,Context,Session,WebSocket,BackgroundTasks}**"
        - type: Current[A-Z]**
        - type-mentions: "{,**.}{Depends,Dep}"
        - default: [Depends, Security]

sources:
  - { kind: request, on: request, property: [query_params, path_params, match_info, rel_url] }
  - { kind: request, on: request, method: get_argument }
  - { kind: request, on: self, method: "get_{,query_,body_}{argument,arguments}" }

open-addresses: [0.0.0.0, "::"]
patterns:
  - { kind: cors, method: add_middleware, argument: [option allow_origins, option origins] }
