sinks:
  - { function: "sqlalchemy{,.**}.text", argument: first, kind: query }
