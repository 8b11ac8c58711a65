import { expect, test } from "@jest/globals";
import * as z from "zod";
import { ADVISORIES, cite } from "./catalogue.js";

const advisoryId = z.string().regex(/^(CVE-\d{4}-\d{4,}|GHSA(-[a-z0-9]{4}){3})$/);
const prose = z.string().min(1);
const advisory = z.strictObject({
  id: advisoryId,
  aliases: z.array(prose),
  product: prose,
  package: prose.nullable(),
  affected: prose.nullable(),
  fixed: prose.nullable(),
  cwe: z.array(z.string().regex(/^CWE-\d+$/)),
  family: prose,
  mechanism: prose,
  signal: prose,
  lookalike: prose,
  basis: z.enum(["record", "secondary", "inferred"]),
  url: z.url({ protocol: /^https$/ }),
  notes: prose.nullable(),
});

test("every entry is whole and listed once", () => {
  expect(z.array(advisory).safeParse(ADVISORIES).error).toBeUndefined();
  expect(new Set(ADVISORIES.map(({ id }) => id)).size).toBe(ADVISORIES.length);
});

test("an inferred link is cited as related, and an unknown id not at all", () => {
  expect(cite("CVE-2026-33068")?.relation).toBe("precondition");
  expect(cite("CVE-2025-59536")?.relation).toBe("related");
  expect(cite("CVE-2025-68143")).toBeUndefined();
});
