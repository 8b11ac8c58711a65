# Sockets and WebSockets.
routes:
  - { kind: message, handler: { named: [on_message, onmessage] } }

sources:
  - kind: message
    method: [recv, receive_text, receive_json, receive_bytes]
    receiver: "*{sock,ws,conn}*"
    ignore-case: true

origin-check-words: process request
patterns:
  - { kind: websocket-server, function: "websockets{,.*,.*.*}.serve" }
