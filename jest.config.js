import { availableParallelism } from "node:os";

export default {
  // Jest's own runner loads every module anew for each test file, which took longer than the tests.
  // This one loads them once for each worker, so the files that a worker runs share their modules.
  runner: "jest-light-runner/child-process",
  setupFiles: [
    "<rootDir>/test/support/jest/typescript.js",
    "<rootDir>/test/support/jest/time-limit.js",
  ],
  testMatch: ["**/*.test.ts"],
  testPathIgnorePatterns: ["/node_modules/", "<rootDir>/test/services/", "<rootDir>/test/install/"],
  // Tests of the GitHub client spend about half their time waiting on its timers.
  maxWorkers: Math.min(2 * availableParallelism(), 8),
  modulePathIgnorePatterns: ["<rootDir>/dist", "<rootDir>/action/bundle", "<rootDir>/fixtures"],
};
