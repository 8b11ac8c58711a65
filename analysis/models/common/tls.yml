# Settings that switch the check of certificates off. Any language may pass them to another program.
patterns:
  - { kind: tls-off, key: [rejectUnauthorized, strictSSL], equals: "false", suggest: "true" }
  - { kind: tls-off, key: InsecureSkipVerify, equals: "true", suggest: "false" }
  - { kind: tls-off, key: [verify_ssl, verify_certs], equals: "false", suggest: "True" }
  - { kind: hostname-check-off, key: check_hostname, equals: "false", suggest: "True" }
  - kind: tls-off
    key: [NODE_TLS_REJECT_UNAUTHORIZED, PYTHONHTTPSVERIFY]
    equals: "0"
    suggest: '"1"'
