# What sends a request or drives a browser, and `urllib.parse`.
sinks:
  - function: "{requests,httpx,aiohttp,urllib3}.**{request,stream}"
    argument: [1, keyword url]
    kind: request
  - function:
      - "{requests,httpx,aiohttp}{,.*()}.{get,post,put,patch,delete,head}"
      - "{urllib2,urllib.request}.{urlopen,urlretrieve,Request}"
    argument: [0, keyword url]
    kind: request
  - { method: goto, receiver: page, kind: request }

sanitizers:
  - function: urllib.parse.{quote,quote_plus,urlencode}
    clears: [request, redirect, opener, html, path]

summaries:
  - function: urllib.parse.**

guesses:
  - { function: [requests.**, httpx.**], passes: [] }
