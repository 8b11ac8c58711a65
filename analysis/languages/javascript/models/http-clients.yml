# What sends a request, opens a socket or drives a browser.
sinks:
  - function:
      - fetch
      - node-fetch
      - undici.{fetch,request}
      - "{axios,axios.create(),got,ky,request,request-promise,superagent,needle,http,https}{,.request,.stream,.get,.post,.put,.patch,.delete,.head}"
      - "{net,tls}.{connect,createConnection}"
    fields: [url, uri, host, hostname, baseURL]
    kind: request
  - { method: [goto, navigate], receiver: [page, Page], fields: url, kind: request }
  - { method: connect, receiver: "**[sS]ocket", fields: host, kind: request }

sources:
  - { kind: stored, function: [fetch, axios, axios.get] }
