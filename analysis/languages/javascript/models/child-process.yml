# Node's `child_process`, and the packages that wrap it.
aliases:
  - module: child_process
    also: [mz/child_process, child-process-promise, promisify-child-process]

fixes:
  - weakness: shell
    text: Run a fixed program with no shell, as in `execFile("git", ["log", "--", file])`.
