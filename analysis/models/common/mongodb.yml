# MongoDB's drivers and Mongoose. A value that arrives as an object is read as an operator, such as
# `{ $ne: null }`.
sinks:
  - method: &filters
      - [find, findOne*, find_one*, remove, count, countDocuments]
      - "{update,delete}{One,Many,_one,_many}"
    # A model's name starts with a capital.
    receiver: ["[A-Z][a-z]**", "**collection**"]
    # With `where` it is a query builder for SQL.
    unless: &is-other [{ of: option where }, { of: first, mentions: $eq }]
    argument: first
    kind: filter
  - { method: *filters, imports: "**mongo**", unless: *is-other, argument: first, kind: filter }

sanitizers:
  - { function: [ObjectId, "**.ObjectId"], clears: [nosql, redirect, html] }
