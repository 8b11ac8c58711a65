import { availableParallelism } from "node:os";

export default {
  testEnvironment: "node",
  testMatch: ["**/*.test.ts"],
  testPathIgnorePatterns: ["/node_modules/", "<rootDir>/test/services/", "<rootDir>/test/install/"],
  testTimeout: 120_000,
  // Jest never frees the ES modules of a finished test file, so its workers are replaced as they grow.
  workerIdleMemoryLimit: "700MB",
  maxWorkers: Math.min(availableParallelism(), 6),
  modulePathIgnorePatterns: ["<rootDir>/dist", "<rootDir>/action/bundle", "<rootDir>/fixtures"],
  extensionsToTreatAsEsm: [".ts"],
  moduleNameMapper: { "^(\\.{1,2}/.*)\\.js$": "$1" },
  transform: {
    "\\.ts$": [
      "@swc/jest",
      {
        jsc: {
          target: "es2022",
          parser: { syntax: "typescript" },
          experimental: { keepImportAttributes: true },
        },
      },
    ],
  },
};
