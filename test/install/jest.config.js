import base from "../../jest.config.js";

// These tests install packages, which takes minutes.
process.env.REMIT_TEST_TIMEOUT_MS = "900000";

export default {
  ...base,
  rootDir: "../..",
  testMatch: ["<rootDir>/test/install/*.test.ts"],
  testPathIgnorePatterns: [],
};
