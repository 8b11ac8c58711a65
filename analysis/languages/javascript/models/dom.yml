# The browser.
sinks:
  - { method: insertAdjacentHTML, argument: 1, kind: markup }
  - { function: [document.write, document.writeln], kind: markup }
  - { method: [createContextualFragment, setHTMLUnsafe], kind: markup }
  - { method: createTextNode, kind: plain-text }
  - { property: [textContent, innerText], kind: plain-text }

  # Markup in a template, a text area or a detached document loads and runs nothing.
  - property: &markup [innerHTML, outerHTML, srcdoc]
    if: { of: receiver.0, is: [template, textarea] }
    kind: plain-text
  - property: *markup
    if: { of: receiver.receiver, made-by: createHTMLDocument }
    kind: plain-text
  - { property: *markup, kind: markup }

  - { function: "{,document.}location.{assign,replace}", kind: redirect }
  - property: [location, href]
    if: { of: self, resolves-to: &location "{,document.}location{,.href}" }
    kind: redirect
  - { property: [href, src], unless: { of: self, resolves-to: *location }, kind: link }
  - { method: [setAttribute, attr], if: { of: 0, is: [href, src] }, argument: 1, kind: link }

fixes:
  - weakness: html
    text: Set `textContent`, or escape the value for HTML. Clean real markup with a sanitiser such as DOMPurify.

sources:
  - kind: page
    property: [hash, search, href, pathname]
    if: { of: receiver, resolves-to: &location [location, document.location] }
  - kind: page
    property: [URL, documentURI, referrer]
    if: { of: receiver, resolves-to: document }
  - kind: page
    property: searchParams
    if: [{ of: receiver, made-by: URL }, { of: receiver.0, resolves-to: *location }]
  - { kind: stored, property: [textContent, innerText] }
  - { kind: stored, method: getAttribute, if: { of: first }, unless: { of: from 1 } }
