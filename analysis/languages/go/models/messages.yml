# gorilla/websocket.
sources:
  - { kind: message, method: ReadMessage, receiver: "*{sock,Sock,ws,Ws,WS,conn,Conn}*" }

patterns:
  - { kind: origin-check, key: CheckOrigin }
