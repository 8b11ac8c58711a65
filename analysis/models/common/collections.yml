# How values move through lists and callbacks. There are no types, so a method is known by its name.
built-in-methods:
  - [add, append, apply, call, catch, close, delete, end, exec, filter, find, forEach, format]
  - [get, has, includes, indexOf, join, map, match, on, open, parse, pop, push, read, replace]
  - [resolve, send, set, slice, split, test, then, toString, trim, update, write]
adding-methods: [push, unshift, splice, add, set, append, extend, insert, update, WriteString]
mapping-methods: [map, flatMap, then]
filtering-methods: filter
reducing-methods: [reduce, reduceRight]
iterating-functions: [each, eachSeries, forEach, forOwn, forIn, map, reduce]
key-iterating-functions: [each, "for[A-Z]*"]
some-item-tests: [some, any, find, findIndex, ContainsFunc, Boolean, bool]
every-item-tests: [every, all, filter]
