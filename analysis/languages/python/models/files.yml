# `os`, `pathlib`, `shutil` and the other modules that open files.
aliases:
  - module: os.path
    also: [posixpath, ntpath]

sinks:
  - function: [shutil.copy*, shutil.move, "os.{rename,replace,link,symlink}"]
    argument: [0, 1]
    kind: file
  - { function: [os.stat, "os.path.{exists,isfile,isdir,getsize}"], kind: file-test }
  - function:
      - open
      - "{io,codecs,aiofiles,os,tarfile,gzip}.open"
      - os.{remove,unlink,rmdir,mkdir,makedirs,listdir,scandir,walk,chmod}
      - shutil.rmtree
      - zipfile.ZipFile
    kind: file
  # The methods of a `Path`. A module's function of the same name is none.
  - method: ["{read,write}_{text,bytes}", open, unlink, rmdir, mkdir, touch, iterdir, glob, rglob]
    if: { of: receiver }
    unless: { of: receiver, resolves-to: ["**", "!**()**"] }
    argument: receiver
    kind: file
  - function: os.path.join
    if: [{ of: from 1 }, { of: self, test: returned }]
    argument: self
    kind: built-path
  - { method: is_relative_to, if: { of: receiver }, argument: first, kind: boundary }

sanitizers:
  - { function: os.path.basename, clears: path }
  - { property: [name, stem], if: { of: receiver, form: call, named: "*Path" }, clears: path }
  - { method: relative_to, if: { of: receiver }, checks: receiver, clears: path }
  - { function: "os.path.{abspath,realpath,normpath,relpath}", marks: normalized }

summaries:
  - function: [os.path.**, pathlib.**, io.**]
  - { method: resolve, if: { of: receiver }, marks: normalized }
  - { method: [joinpath, with_name], if: { of: receiver } }
  - { method: [expanduser, absolute, as_posix], if: { of: receiver }, passes: receiver }

guesses:
  - { function: [open, os.**], passes: [] }

fixes:
  - weakness: path
    text: Resolve it with `(root / name).resolve()`, and refuse it unless `is_relative_to(root)`.

guards:
  - { tests: value, method: [is_relative_to, commonpath], clears: path }

guard-functions: os.path.*
path-reducers: [is_relative_to, commonpath, commonprefix]

sources:
  - { kind: stored, function: [open, os.listdir] }

path-separators:
  - { needs: os, code: os.sep }

patterns:
  - { kind: exists-test, function: [os.path.exists, os.path.isfile] }
  - { kind: link-test, function: [os.access, os.path.islink] }
  - { kind: file-write, function: open, if: { of: 1, is: w** } }
  - { kind: file-open, function: [open, os.chmod] }
  - kind: character-prefix
    function: os.path.commonprefix
    fix: Use `os.path.commonpath` or `Path.is_relative_to`.
