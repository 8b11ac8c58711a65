# pandas, SymPy, PyTorch and joblib.
sinks:
  - { function: [pandas.eval, sympy.sympify, sympy.parse_expr], kind: code }
  - { function: pandas.read_*, kind: file }
  - { function: torch.load, if: { of: keyword weights_only, is: "true" }, kind: data-parser }
  # Programs load their own models all the time, so a file's content is not reported.
  - { function: [torch.load, joblib.load, pandas.read_pickle], kind: deserializer, from: remote }
