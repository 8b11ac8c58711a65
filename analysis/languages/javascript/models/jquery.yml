sinks:
  # The tag of Hono and Lit has the same name, and escapes its values.
  - { method: html, unless: { of: self, form: tag }, kind: markup }
  - { method: text, kind: plain-text }
  - { method: find, receiver: [$**, jQuery**, document**], kind: plain-text }
  # These take elements and selectors as well as markup.
  - { method: [$, jQuery], kind: markup, from: remote }
  - method: "{append,prepend,before,after,replaceWith,wrap}{,To}"
    receiver: [$**, jQuery**, find**]
    kind: markup
    from: remote

sources:
  - { kind: stored, method: [text, val], unless: { of: first } }
  - { kind: stored, method: attr, if: { of: first }, unless: { of: from 1 } }
