# What a server's file shows of its checks. Words are those of its names, as `api key` in `apiKey`.
authentication-words:
  - [auth, authn, authenticat*, authoriz*, authoris*, oauth, bearer, jwt, passport]
  - [login required]
credential-carriers: [header, headers, Header, query, cookies, args, searchParams]
host-check-words:
  - [dns rebinding, allowed hosts, host header, host validation, trusted host, transport security]
origin-check-words: [origin, origins]

patterns:
  - kind: listener
    method: [listen, run, serve, start, bind, FastMCP, run_app, ListenAndServe, Listen, Start, Run]
    argument: [option host, option hostname, all]
  - { kind: environment-default, method: [getenv, get], argument: 1 }
