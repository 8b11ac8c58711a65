# NestJS.
routes:
  - kind: request
    function: "@nestjs/common.{Get,Post,Put,Patch,Delete,Head,Options,All}"
    decorates: true
    only-listed: true

sources:
  - { kind: request, parameter: { decorator: [Body, Query, Param, Headers] } }
