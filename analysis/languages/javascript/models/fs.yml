# Node's `fs` and `path`, and the packages that stand in for them.
aliases:
  - module: fs
    also: ["{fs,graceful-fs,fs-extra,mz/fs}{/promises,.promises,}"]
  - module: path
    also: [path.posix, path.win32, path/posix, pathe, upath]

fixes:
  - weakness: path
    text: Resolve it with `path.resolve(root, name)`, and refuse it unless it starts with `root + path.sep`.
