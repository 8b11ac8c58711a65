schema-parsers:
  - { method: [safeParse, safeParseAsync], result-field: data }

schema-functions: [z.**, zod.**, zod/*.**]

harmless-schemas:
  - [number, boolean, bigint, int, integer, enum, nativeEnum, literal, uuid, "uuidv[0-9]"]
  - [guid, cuid, cuid2, ulid, nanoid, ksuid, xid, hex, hash, alphanum, date, datetime, time]
  - [duration, regex]
wrapper-schemas: [array, optional, nullable, nullish, union, tuple]
alternative-schemas: or
object-schemas: [object, strictObject, looseObject, extend, safeExtend, merge]
schema-keys: [inputSchema, parameters, schema, args]
