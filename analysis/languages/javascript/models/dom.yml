# The browser.
fixes:
  - weakness: html
    text: Set `textContent`, or escape the value for HTML. Clean real markup with a sanitiser such as DOMPurify.
