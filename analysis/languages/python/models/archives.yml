# `tarfile` and `zipfile`.
sources:
  - { kind: archive, function: tarfile.open }
  - { kind: archive, method: [namelist, infolist, getmembers, getnames] }
  - kind: archive
    property: [path, name]
    receiver: "*[eE]ntry"
    imports: ["**{zip,unrar}**", tarfile]

# `zipfile` cleans its entries' names, and `tarfile` does so only from Python 3.14.
patterns:
  - kind: extraction
    method: &extract [extract, extractall]
    if: { of: receiver, resolves-to: tarfile.** }
    imports: tarfile
    fix: &fix Pass `filter="data"`.
    suggest: filter="data"
  - kind: extraction
    method: *extract
    receiver: ["*tar*", tf]
    ignore-case: true
    unless: { of: receiver, resolves-to: "**" }
    imports: tarfile
    fix: *fix
    suggest: filter="data"
  - kind: safe-extraction
    method: *extract
    if: { of: option filter }
    unless: { of: option filter, says: fully_trusted }
  - kind: safe-extraction
    method: *extract
    if: { of: option members }
    unless: [{ of: option members, named: getmembers }, { of: option filter }]
  - kind: safe-extraction
    method: *extract
    near: ["*{is_relative_to,commonpath,startswith,is_within,is_safe}*", "*_filter"]
    unless: { of: option filter }
