# `subprocess`, and the other ways to start a program.
fixes:
  - weakness: shell
    text: Run a fixed program with no shell, as in `subprocess.run(["git", "log", "--", file])`.
