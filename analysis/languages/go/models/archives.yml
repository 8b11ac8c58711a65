# `archive/zip` and `archive/tar`.
sources:
  - { kind: archive, parameter: { type-mentions: [zip.File, tar.Header] } }
  - { kind: archive, function: archive/tar.NewReader().Next }
  - kind: archive
    property: File
    if: { of: receiver, resolves-to: "archive/zip.{OpenReader,NewReader}()" }
