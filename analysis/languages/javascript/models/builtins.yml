# The language's own globals and methods.
fixes:
  - weakness: code
    text: Read it with `JSON.parse`, or look it up in a table of allowed operations.
