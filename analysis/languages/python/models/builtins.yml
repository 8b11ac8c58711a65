# The built-in functions, and the standard library's modules for text and data.
sinks:
  - { function: [eval, exec], kind: code }
  - { function: ast.literal_eval, kind: literal-parser }
  - { function: "re.{compile,match,fullmatch,search,sub,findall,finditer,split}", kind: regex }
  - function: re.{match,fullmatch,search,findall,finditer,split}
    pattern: first
    argument: [1, keyword string]
    kind: regex-input
  - { function: re.sub, pattern: first, argument: [2, keyword string], kind: regex-input }

sanitizers:
  - { function: [int, float, bool, uuid.UUID, ipaddress.ip_address], clears: all }
  - { function: re.escape, clears: regex }
  - { function: [json.dumps, repr], presumes: [code, html], attempts: shell }

summaries:
  - function: [dict, list, copy.copy, copy.deepcopy]
    if: { of: first }
    passes: first
    keeps-shape: true
  - function: [str, bytes, bytes.**, tuple, set, sorted, enumerate, zip, base64.**, textwrap.**]

regex-constructors: re.compile

fixes:
  - weakness: code
    text: Read it with `json.loads` or `ast.literal_eval`, or look it up in a table of allowed operations.

guards:
  - { tests: pattern, method: match, anchors: start }
  - { tests: pattern, method: fullmatch, anchors: both }
  - { tests: value, method: [isdigit, isalnum, isalpha, isnumeric, isdecimal, isidentifier] }
  - { tests: type, method: isinstance, types: [int, float, bool] }

guard-functions: re.*
url-authorities: netloc
harmless-types: [None, date, datetime, "Literal[**]"]
wrapper-types: [Optional, Annotated]

sources:
  - { kind: local, function: [input, os.getenv] }
  - {
      kind: local,
      property: [environ, argv],
      if: { of: self, resolves-to: [os.environ, sys.argv] },
    }

patterns:
  - kind: predictable-random
    function: random.{random,randint,randrange,choice,choices,sample,getrandbits,randbytes}
    fix: Use the `secrets` module, as in `secrets.token_urlsafe()`.
