# WebSockets, Socket.IO and `postMessage`.
routes:
  - { kind: message, handler: { named: [onmessage, on_message] } }
  - kind: message
    method: [on, once, addEventListener]
    event: message
    # These carry messages from the same program.
    receiver: ["**", "!**{process,worker,port,child,self}**"]
    ignore-case: true
  - kind: message
    method: [on, once, addEventListener]
    receiver: [socket, ws]
    event: ["**", "!**{error,close,connect,end,open,timeout}**", "!entry"]

inputs:
  - parameter: { handles: message, position: 0 }

sources:
  - { kind: message, method: recv, receiver: "*{sock,ws,conn}*", ignore-case: true }

origin-check-words: verify client
patterns:
  - kind: websocket-server
    function: [ws.WebSocketServer, ws.Server, ws.WebSocket.Server]
    unless: { of: option noServer }
