# `os`, `path` and `path/filepath`.
aliases:
  - module: os
    also: io/ioutil

sinks:
  - { function: "os.{Rename,Link,Symlink}", argument: [0, 1], kind: file }
  - { function: [os.Stat, os.Lstat], kind: file-test }
  - function:
      - os.{Open,OpenFile,Create,ReadFile,WriteFile,ReadDir}
      - os.{Remove,RemoveAll,Mkdir,MkdirAll,Chmod,Truncate}
    kind: file
  - function: path{,/filepath}.Join
    if: [{ of: from 1 }, { of: self, test: returned }]
    argument: self
    kind: built-path
  - function: strings.HasPrefix
    if: { of: 0, made-by: [Abs, Clean, Join, resolve, join] }
    argument: 1
    kind: boundary

sanitizers:
  - { function: ["path{,/filepath}.Base", "**.SecureJoin"], clears: path }
  # `Clean("/" + name)` cannot climb above the slash.
  - { function: "path{,/filepath}.{Join,Clean}", if: { of: first, test: rooted }, presumes: path }
  - { function: "path{,/filepath}.{Join,Clean,Abs,Rel,EvalSymlinks}", marks: normalized }

summaries:
  - function: [path.**, path/filepath.**]

guesses:
  - { function: os.**, passes: [] }

fixes:
  - weakness: path
    text: Refuse it unless `filepath.IsLocal(name)`, or open it through `os.OpenRoot(root)`.

guards:
  - { tests: value, method: [IsLocal, ValidPath], clears: path }

guard-functions: [path/filepath.*, io/fs.*]
path-reducers: [Base, IsLocal, ValidPath]

sources:
  - { kind: stored, function: [os.ReadFile, os.ReadDir] }
  - { kind: local, function: os.Getenv }
  - { kind: local, property: Args, if: { of: receiver, resolves-to: os } }

path-separators:
  - { needs: filepath, code: string(filepath.Separator) }

patterns:
  - { kind: stat, function: os.Stat }
  - { kind: link-test, function: os.Lstat }
  - { kind: missing-file, method: "*NotExist*" }
  - { kind: missing-file, property: "*NotExist*" }
  - { kind: file-write, function: [os.Create, os.WriteFile] }
  - { kind: file-open, function: [os.Open, os.Create, os.ReadFile, os.WriteFile] }
