import base from "../../jest.config.js";

export default {
  ...base,
  rootDir: "../..",
  testMatch: ["<rootDir>/test/install/*.test.ts"],
  testPathIgnorePatterns: [],
  testTimeout: 900_000,
};
