// Stands in for `@jest/globals`, which loads only in Jest's sandbox. The runner sets these globals.
export const { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, jest, test } =
  globalThis;
