# `os`, `pathlib`, `shutil` and the other modules that open files.
aliases:
  - module: os.path
    also: [posixpath, ntpath]

fixes:
  - weakness: path
    text: Resolve it with `(root / name).resolve()`, and refuse it unless `is_relative_to(root)`.
