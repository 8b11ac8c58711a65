# React, Angular and Lit.
sinks:
  - { key: __html, kind: markup, description: "`dangerouslySetInnerHTML`" }
  - { method: [bypassSecurityTrustHtml, trustAsHtml, unsafeHTML], kind: markup }

summaries:
  - { function: react.use, if: { of: first }, passes: first, keeps-shape: true }
