# Node's `fs` and `path`, and the packages that stand in for them.
aliases:
  - module: fs
    also: ["{fs,graceful-fs,fs-extra,mz/fs}{/promises,.promises,}"]
  - module: path
    also: [path.posix, path.win32, path/posix, pathe, upath]

sinks:
  - function: fs.{rename,copy,copyFile,cp,move,link,symlink}{,Sync}
    argument: [0, 1]
    kind: file
  - function: fs.{exists,pathExists,access,stat,lstat}{,Sync}
    kind: file-test
  - function:
      - fs.{read,write,append,output}{File,Json,JSON}{,Sync,Async}
      - fs.{createReadStream,createWriteStream,open,opendir,readdir,readlink}{,Sync,Async}
      - fs.{unlink,rm,rmdir,remove,truncate,chmod,chown}{,Sync,Async}
      - fs.{mkdir,mkdirp,mkdirs,ensureDir,ensureFile,emptyDir}{,Sync,Async}
    kind: file
  - function:
      - rimraf{,.sync,.rimraf}
      - mkdirp{,.sync}
      - fstream.{Writer,Reader}
      - Bun.{file,write}
      - Deno.{read,write}{,Text}File
      - simple-git{,.simpleGit}
      - require
      - import
    fields: path
    kind: file
  - function: [path.join, path.resolve]
    if: [{ of: from 1 }, { of: self, test: returned }]
    argument: self
    kind: built-path

sanitizers:
  - { function: path.basename, clears: path }
  # A path that starts at the root cannot climb above it.
  - { function: [path.join, path.normalize], if: { of: first, test: rooted }, presumes: path }
  - function: ["path.{join,resolve,normalize,relative}", "fs.realpath{,Sync}"]
    marks: normalized

summaries:
  - function: path.**

fixes:
  - weakness: path
    text: Resolve it with `path.resolve(root, name)`, and refuse it unless it starts with `root + path.sep`.

sources:
  - { kind: stored, function: "fs.{readFile,readdir,readJson}{,Sync}" }
  - { kind: stored, parameter: { passed-to: [fs.readFile, fs.readdir] } }

path-separators:
  - { needs: path, code: path.sep }

patterns:
  - { kind: exists-test, function: "fs.{exists,pathExists}{,Sync}" }
  - { kind: link-test, function: "fs.lstat{,Sync}" }
  - { kind: file-write, function: "fs.{writeFile,createWriteStream}{,Sync}" }
  - kind: file-open
    function:
      - fs.{readFile,writeFile,appendFile,open,chmod}{,Sync}
      - fs.{createReadStream,createWriteStream}
