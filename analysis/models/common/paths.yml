# Calls whose result is a path on disk.
patterns:
  - kind: resolved-path
    method: [resolve, join, normalize, abspath, normpath, Abs, Clean, Join, EvalSymlinks]
    receiver: [path, filepath]
  - { kind: resolved-path, method: realpath* }
  - { kind: resolved-path, property: realpath* }
  - { kind: resolved-path, method: resolve, if: { of: receiver }, unless: { of: first } }
