# Tools that a model calls: the MCP SDK, FastMCP, LangChain and the AI SDKs.
routes:
  - kind: tool
    method: [tool, registerTool, addTool, defineTool, createTool, registerPrompt]
  - kind: tool
    handler-key: [execute, handler, func, run, invoke, cb]
    other-keys: [description, [inputSchema, parameters, schema, args]]
  - { kind: tool, handler: { decorator: tool } }
  - { kind: tool, handler: { named: [_call, _run], extends: "*Tool" } }

inputs:
  - { parameter: { handles: tool, position: 0 }, checked-by: schema }

sources:
  - { kind: tool, property: arguments, receiver: [params, function] }
  - { kind: tool, property: input, receiver: "[tT]ool{,_}{use,Use,call,Call}*" }
