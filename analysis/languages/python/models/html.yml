# Templates, and the libraries that escape or clean HTML.
sinks:
  - function: ["{jinja2,mako.template}.Template", jinja2.Environment().from_string]
    kind: template
  - function: "**.Markup"
    unless: { of: self, test: not-html }
    kind: response

sanitizers:
  - { function: ["{html,markupsafe,cgi}.escape", bleach.clean, nh3.clean], clears: html }

fixes:
  - weakness: html
    text: Escape it with `html.escape`, or pass it to a template as a variable.
