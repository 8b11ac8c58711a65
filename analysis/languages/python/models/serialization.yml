# Pickle, YAML, JSON and their like.
sinks:
  - function: yaml.load{,_all}
    if: { of: [1, keyword Loader], named: ["**", "!{,C}{,Unsafe}Loader"] }
    kind: data-parser
  - { function: ["json.load{,s}", "yaml.safe_load{,_all}"], kind: data-parser }
  - function:
      - "{pickle,cPickle,_pickle,dill,cloudpickle,marshal}.{load,loads}"
      - jsonpickle.decode
      - yaml.{load,unsafe_load}{,_all}
    kind: deserializer
  - { function: shelve.open, kind: deserializer, from: remote }

summaries:
  - function: [json.load, json.loads, yaml.load, yaml.safe_load]
    if: { of: first }
    passes: first
    keeps-shape: true
