schema-parsers:
  - { method: [safeParse, safeParseAsync], result-field: data }

schema-functions: [z.**, zod.**, zod/*.**]
