# The SDK of the Model Context Protocol.
sinks:
  - { function: "**.StdioClientTransport", only-fields: command, kind: program }
