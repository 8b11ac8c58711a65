# `subprocess`, and the other ways to start a program.
sinks:
  - function:
      - os.{system,popen,popen[234]}
      - "{subprocess,commands}.{getoutput,getstatusoutput}"
      - asyncio{,.subprocess}.create_subprocess_shell
    kind: shell-command
  # An SSH client, such as Paramiko's.
  - { method: exec_command, kind: shell-command }
  - function: subprocess.{run,call,check_call,check_output,Popen}
    argument: [0, keyword args]
    using: command-list
    kind: program
  - { function: asyncio.create_subprocess_exec, argument: all, using: command-words, kind: program }
  - { function: [os.startfile, webbrowser.open*], kind: opener }

sanitizers:
  - { function: [shlex.quote, shlex.join, pipes.quote, subprocess.list2cmdline], clears: shell }

summaries:
  - function: shlex.**

guesses:
  - { function: subprocess.**, passes: [] }

fixes:
  - weakness: shell
    text: Run a fixed program with no shell, as in `subprocess.run(["git", "log", "--", file])`.

sources:
  - { kind: local, function: subprocess.check_output }

patterns:
  - { kind: runs-command, function: [subprocess.**, os.system] }
