# Tools that a model calls: the MCP SDK, mcp-go and LangChainGo.
routes:
  - kind: tool
    handler:
      takes: &tool-request
        type-mentions: "**.{CallToolRequest,CallToolParams*,ToolCall}"
