# Tests that have the same name in several languages. A language's own rows come first.
guards:
  - { tests: membership, method: [includes, has, indexOf, find, Contains, ContainsAny] }
  - { tests: pattern, method: [test, exec, match, search, MatchString] }
  - { tests: value, method: [isInteger, isSafeInteger, isFinite, isNumber] }
  - { tests: value, method: isNaN, when: false }
  # Tests of a value's type or existence, which no one writes against an attack.
  - tests: nothing
    method:
      - [isArray, isObject, isPlainObject, isFunction, isString, isBuffer, isEmpty, isNil]
      - [isDirectory, isFile, isDir, isNotExist, isdir, is_dir, isfile, is_file, exists*]
      - [pathExists, isinstance, len, hasattr, getattr, callable, trim, strip, get, Is, As]
      - [some, every, any, all, find, filter, Boolean]

index-finders: [indexOf, find, Index]
lengths: [length, len]
url-hosts: [host, hostname, origin, netloc, Host, Hostname]
url-schemes: [protocol, scheme, Scheme]
path-reducers: basename
