catch-all-types: [Exception, Throwable]

logging-calls:
  - function: [error_log, logger, info, report, var_dump, ray]

best-effort-calls:
  - function: [fclose, curl_close, "ob_end_*"]
  - method: [forget, flush]
    receiver: "*{Cache,cache}"

# These only look at a value, so they are never the work that may fail.
infallible-functions:
  - [isset, empty, unset, count, trim, explode, implode, "{is,str,array,preg}_*", "str{len,pos}"]
infallible-methods: [successful, failed, ok, status]

probing-calls:
  - function: [json_decode, unserialize, "DateTime{,Immutable,Zone}", "Reflection*"]
  - method: ["parse*", "createFrom*", from, "decrypt*"]

not-implemented: "NotImplemented*"
# Laravel's own ways to ask whether tests are running, and PHPUnit's constant.
test-run-signs: [runningUnitTests, PHPUNIT_COMPOSER_INSTALL, PHPUNIT_RUNNING]
mock-signs: [MockInterface, MockObject]
