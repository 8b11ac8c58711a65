failure-callbacks: catch

best-effort-calls:
  # Optional modules, and what browsers may refuse.
  - function: [require, require.resolve, import]
  - receiver: [localStorage, sessionStorage]
  - method: [play, focus, scrollIntoView, "{set,release}PointerCapture"]

probing-calls:
  - function: [URL, RegExp, BigInt, atob, "decodeURI{,Component}", "JSON.stringify", "Intl.*"]
  - method: [json, text, "parse*", "decode*", "{readFile,readdir}{,Sync}"]

infallible-functions: Buffer.from

test-run-signs: [JEST_WORKER_ID, "VITEST{,_WORKER_ID,_POOL_ID}", NODE_TEST_CONTEXT]
test-runners: [jest, Cypress]
mock-signs: [_isMockFunction, isMockFunction, isSinonProxy]

unchecked-types: any
unchecked-annotations: any
forcing-types: unknown
