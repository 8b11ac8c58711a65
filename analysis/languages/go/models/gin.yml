# Gin, Echo and Fiber, whose handlers take a context.
sinks:
  - { method: [File, SendFile, SaveUploadedFile], receiver: [c, ctx], argument: -1, kind: file }
  - { method: Data, receiver: [c, ctx], argument: 2, kind: response, needs: html }
  - { method: Redirect, argument: [0, -1], kind: redirect }

routes:
  - kind: request
    method: [get, post, put, patch, delete, head, options, any, all]
    ignore-case: true
    needs-path: true
    only-listed: true
