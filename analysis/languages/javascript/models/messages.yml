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
