# `html` and the two template packages.
sinks:
  - { function: "{text,html}/template.New().Parse", kind: template }
  - function: html/template.{HTML,JS,HTMLAttr}
    unless: { of: self, test: not-html }
    kind: response

sanitizers:
  - { function: [html.EscapeString, html/template.HTMLEscapeString], clears: html }

fixes:
  - weakness: html
    text: Escape it with `html.EscapeString`, or pass it to `html/template` as a plain string.
