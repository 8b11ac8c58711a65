# The SDK of the Model Context Protocol.
sinks:
  - { function: "**.StdioClientTransport", only-fields: command, kind: program }

tool-libraries:
  - ["**modelcontextprotocol**", "{mcp,fastmcp}{,/**,-**}", "**mcp-handler**", "**node-pty**"]
host-check-words: create mcp * app

patterns:
  - kind: mcp-over-http
    method: "*{StreamableHTTP,SSE}ServerTransport"
    advisories: CVE-2025-66414
  - kind: rebinding-protection-off
    key: enableDnsRebindingProtection
    ignore-case: true
    equals: "false"
    advisories: CVE-2025-66414
  - { kind: shared-server, method: connect, if: { of: receiver, made-by: [Server, McpServer] } }
  # A transport with sessions refuses a second client.
  - kind: shared-server
    method: handleRequest
    if: &transport { of: receiver, made-by: "*ServerTransport" }
    unless: { of: receiver.option sessionIdGenerator }
  - kind: shared-server
    method: handleRequest
    if: *transport
    argument: receiver.option sessionIdGenerator
    equals: "null"
