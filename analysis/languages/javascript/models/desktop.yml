# Electron, and extensions of VS Code.
sinks:
  - { function: electron.shell.openExternal, kind: opener, from: stored }
  - { property: html, receiver: webview, kind: response }
