# Packages that read data back from text.
sinks:
  - function:
      - node-serialize.unserialize
      - serialize-to-js.deserialize
      - funcster.deepDeserialize
      - cryo.parse
    kind: deserializer

summaries:
  - function: [yaml.load, js-yaml.load, js-yaml.safeLoad]
    if: { of: first }
    passes: first
    keeps-shape: true
