# `os/exec`.
sinks:
  - { function: os/exec.Command, argument: all, using: command-words, kind: program }
  - { function: os/exec.CommandContext, argument: from 1, using: command-words, kind: program }

fixes:
  - weakness: shell
    text: Run a fixed program with no shell, as in `exec.Command("git", "log", "--", file)`.

patterns:
  - { kind: runs-command, function: os/exec.Command** }
