# `html` and the two template packages.
fixes:
  - weakness: html
    text: Escape it with `html.EscapeString`, or pass it to `html/template` as a plain string.
