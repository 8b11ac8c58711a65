# Sockets and WebSockets.
routes:
  - { kind: message, handler: { named: [on_message, onmessage] } }
