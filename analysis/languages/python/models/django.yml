sinks:
  - { function: django.template.Template, kind: template }
  - function: "**.{mark_safe,SafeString}"
    unless: { of: self, test: not-html }
    kind: response
  - returned-by: [get_redirect_url, get_success_url]
    kind: redirect
    description: the view's redirect

sanitizers:
  - function: ["django.{urls,shortcuts}.reverse", "{,**.}reverse_lazy"]
    clears: [nosql, redirect, html]

routes:
  - { kind: request, function: "django.urls.{path,re_path}", only-listed: true }

sources:
  - { kind: request, on: request, property: [GET, POST, FILES, COOKIES, META] }
