# Templates, and the libraries that escape or clean HTML.
fixes:
  - weakness: html
    text: Escape it with `html.escape`, or pass it to a template as a variable.
