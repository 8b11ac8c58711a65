# yaml-language-server: $schema=../remit.schema.json
mode: enforce
unattributed: full
