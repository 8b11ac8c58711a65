# Express, and the servers whose responses look like its own.
sinks:
  - method: [send, write, end]
    receiver: [res, resp, response, reply, status, writeHead]
    unless: { of: self, test: not-html }
    kind: response
  - { method: [redirect, permanentRedirect, sendRedirect], argument: [0, 1], kind: redirect }
  # Express itself refuses to leave a `root`.
  - method: [sendFile, download]
    receiver: &responses [res, response, reply, status]
    if: { of: option root }
    kind: confined-file
  - { method: [sendFile, sendfile, download], receiver: *responses, kind: file }
  # An uploaded file is moved to its place.
  - { method: mv, kind: file }

routes:
  - { kind: request, method: createServer }
  - kind: request
    method: &verbs [get, post, put, patch, delete, del, head, options, all, use, route, websocket]
    receiver: ["*app*", "*route*", "*server*", "*fastify*", "*api*"]
    ignore-case: true
    needs-path: true
  - { kind: request, method: *verbs, needs-path: true, decorates: true }
