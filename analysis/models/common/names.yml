# What the names of a project's own functions and values say of them.

# A function with a name like `escapeHtml` is presumed to defend against the first row that has one
# of its words, and against everything if none has.
sanitizer-words:
  - words: [html, xss, xml, markup, purify, dompurify, attr, attribute, entities, tags]
    presumes: html
  - { words: [shell, shlex, shescape, cmd, command, arg, args], presumes: [shell, argument] }
  - { words: [sql, mysql, identifier, ident, literal, like], presumes: sql }
  - { words: [regex, regexp, re, pattern], presumes: regex }
  - { words: [path, file, filename, dir, join], presumes: path }
  - { words: [url, uri, href, link, host, redirect], presumes: [request, redirect, opener, html] }

schema-parsers:
  - method: [parse, parseAsync]
schema-receivers: ["**{schema,args,params,input}**", object]
