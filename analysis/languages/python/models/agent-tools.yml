# Tools that a model calls: the MCP SDK, FastMCP, LangChain, Pydantic AI and others.
routes:
  - kind: tool
    method: [tool, add_tool, from_function]
  - kind: tool
    handler-key: [execute, handler, func, run, invoke]
    other-keys: [description, [inputSchema, parameters, schema, args]]
  - kind: tool
    handler:
      decorator: [tool, tool_plain, call_tool, function_tool, kernel_function, read_resource]
  - { kind: tool, method: [resource, prompt], receiver: "*mcp", decorates: true }
  - { kind: tool, handler: { named: [_run, _arun, _call], extends: "*Tool" } }
