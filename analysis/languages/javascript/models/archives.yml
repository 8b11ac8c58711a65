# `tar`, and the packages that read ZIP files.
routes:
  - { kind: archive, method: [on, once, addEventListener], event: entry }
