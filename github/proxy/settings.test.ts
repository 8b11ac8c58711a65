import { expect, test } from "@jest/globals";
import { proxyFor, readProxySettings } from "./settings.js";

const PROXY = "http://proxy.invalid:3128/";
const API = "https://git.corp.invalid/api/v3";

function proxyUrlFor(address: string, environment: Record<string, string>) {
  return proxyFor(address, readProxySettings(environment))?.url;
}

test.each([
  [{}, undefined],
  [{ HTTPS_PROXY: PROXY }, PROXY],
  [{ HTTPS_PROXY: " proxy.invalid:3128\r" }, PROXY],
  [{ https_proxy: PROXY, HTTPS_PROXY: "http://other.invalid" }, PROXY],
  [{ https_proxy: "", HTTPS_PROXY: PROXY }, PROXY],
  [{ HTTP_PROXY: PROXY }, undefined],
])("with %j, an https address goes through %s", (environment, expected) => {
  expect(proxyUrlFor(API, environment)).toBe(expected);
});

test.each([
  ["*", API],
  ["git.corp.invalid", API],
  ["corp.invalid", API],
  [".corp.invalid", API],
  ["*.corp.invalid", API],
  ["localhost, CORP.invalid:443,", API],
  ["10.0.0.0/8", "https://10.1.2.3"],
  ["10.1.2.3", "https://10.1.2.3:8443"],
  ["::1", "https://[::1]:8443"],
  ["[::1]:8443", "https://[::1]:8443"],
  ["fd00::/8", "https://[fd00::5]"],
])("NO_PROXY=%s covers %s", (NO_PROXY, address) => {
  expect(proxyUrlFor(address, { HTTPS_PROXY: PROXY, NO_PROXY })).toBeUndefined();
});

test.each([
  [",", API],
  ["orp.invalid", API],
  ["corp.invalid:8443", API],
  ["10.0.0.0/8", API],
  ["10.0.0.0/8", "https://11.1.2.3"],
  ["10.0.0.0/99", "https://10.1.2.3"],
  ["10.0.0.0/", "https://11.1.2.3"],
  ["2.3", "https://10.1.2.3"],
])("NO_PROXY=%s does not cover %s", (NO_PROXY, address) => {
  expect(proxyUrlFor(address, { HTTPS_PROXY: PROXY, NO_PROXY })).toBe(PROXY);
});

test("a proxy that cannot be used matters only to the hosts that would use it", () => {
  const HTTPS_PROXY = "socks5://proxy.invalid";
  expect(() => proxyUrlFor(API, { HTTPS_PROXY })).toThrow("HTTPS_PROXY is not");
  expect(proxyUrlFor(API, { HTTPS_PROXY, NO_PROXY: "corp.invalid" })).toBeUndefined();
});
