# Packages that hand an address to the operating system.
sinks:
  - function: [opn, opener]
    unless: { of: receiver }
    kind: opener
    from: caller
  # The browser's own `open` is another function.
  - function: open
    unless: [{ of: receiver }, { of: callee, test: global }]
    kind: opener
    from: caller

sources:
  - { kind: stored, function: open }
