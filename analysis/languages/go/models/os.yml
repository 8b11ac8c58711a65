# `os`, `path` and `path/filepath`.
aliases:
  - module: os
    also: io/ioutil

fixes:
  - weakness: path
    text: Refuse it unless `filepath.IsLocal(name)`, or open it through `os.OpenRoot(root)`.
