# Lodash and Underscore.
sinks:
  - { function: "{lodash,underscore,_}.template", kind: template }
  - { function: "{lodash,_}{.,/}{set,setWith,update}", argument: 1, kind: key }

sanitizers:
  - { function: "{lodash,_}.escape", clears: html }

summaries:
  - function: [lodash.**, _.**]
