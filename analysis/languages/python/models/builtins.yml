# The built-in functions, and the standard library's modules for text and data.
fixes:
  - weakness: code
    text: Read it with `json.loads` or `ast.literal_eval`, or look it up in a table of allowed operations.
