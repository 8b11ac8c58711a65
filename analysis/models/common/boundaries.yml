# The folder that other paths are kept inside.
sinks:
  - method: [startsWith, startswith]
    if: { of: receiver, made-by: [resolve, realpath, realpathSync, abspath, join] }
    argument: first
    kind: boundary
  # A setting that says where a sandbox or a file server may go.
  - key: "{writable,writeable,allowed,sandbox}{,_,-}{root,roots,dir,dirs,directory,directories,paths}"
    ignore-case: true
    kind: boundary
