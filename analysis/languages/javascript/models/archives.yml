# `tar`, and the packages that read ZIP files.
routes:
  - { kind: archive, method: [on, once, addEventListener], event: entry }

inputs:
  - parameter: { handles: archive, position: 0 }

sources:
  - kind: archive
    property: [entryName, fileName, path, name]
    receiver: "*[eE]ntry"
    imports: ["**{zip,yauzl,decompress,unrar}**", tar, tar-stream, tar-fs]

patterns:
  - kind: extraction
    function: [tar.x, tar.extract]
    argument: option preservePaths
    equals: "true"
    fix: Leave `preservePaths` off.
