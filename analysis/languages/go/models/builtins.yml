# The built-in functions, and the standard library's packages for text and data.
sanitizers:
  - function: [int, bool, strconv.Atoi, strconv.Parse*, "**uuid.{Parse,MustParse}", net.ParseIP]
    clears: all
  - { function: regexp.QuoteMeta, clears: regex }
  - { function: strconv.Quote, presumes: [code, html], attempts: shell }

summaries:
  - function: [string, append, strings.**, bytes.**, fmt.**, io.**, encoding/*.**]

formatters:
  - { function: [fmt.Sprintf, fmt.Appendf], format: 0 }
  - { function: fmt.Fprintf, format: 1 }

string-functions: strings.**
regex-constructors: [regexp.Compile, regexp.MustCompile]

guard-functions: ["{strings,slices,regexp}.*"]
harmless-types: [rune, context.Context]

patterns:
  - kind: predictable-random
    function: math/rand{,/v2}.{,New().}{Int*,Uint*,Float*,Read,N}
    fix: Use `crypto/rand`.
