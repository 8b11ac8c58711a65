# Template engines, Markdown, and the packages that escape or clean HTML.
sinks:
  - function:
      - "{ejs,pug,jade,handlebars,Handlebars,dot}.{render,compile,template}"
      - nunjucks.renderString
    kind: template

sanitizers:
  - function: ["{he,html-entities,validator}.{escape,encode}", escape-html, sanitize-html, insane]
    clears: html

summaries:
  - function: marked{,.marked}{,.parse,.parseInline}
