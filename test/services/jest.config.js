import base from "../../jest.config.js";

// `npm test` runs the tests of the store on SQLite. Here the same tests run on PostgreSQL.
process.env.REMIT_TEST_STORE = "postgres";

export default {
  ...base,
  rootDir: "../..",
  testMatch: ["<rootDir>/test/services/**/*.test.ts", "**/*.store.test.ts"],
  testPathIgnorePatterns: ["/node_modules/"],
};
