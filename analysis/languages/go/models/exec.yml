# `os/exec`.
fixes:
  - weakness: shell
    text: Run a fixed program with no shell, as in `exec.Command("git", "log", "--", file)`.
