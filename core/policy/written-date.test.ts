import { expect, test } from "@jest/globals";
import { readDate } from "./written-date.js";

test.each([
  "2099-06-30",
  "2099/06/30",
  "2099.6.30",
  "20990630",
  "2099年6月30日",
  "30/06/2099",
  "30.06.2099",
  "6/30/2099",
  "30 June 2099",
  "30-JUN-2099",
  "June 30th, 2099",
  "Tuesday, 30 June 2099",
  "2099-06-30T00:00:00Z",
  "2099-06-30 23:59",
  "6/30/2099 12:00:00 AM",
  "2099-07-01T01:00:00+02:00",
])("%s is one day", (written) => {
  expect(readDate(written)).toEqual({ day: "2099-06-30" });
});

test("a day that equals its month is one day in either order", () => {
  expect(readDate("05/05/2099")).toEqual({ day: "2099-05-05" });
});

test.each([
  ["01/02/2099", "could mean 2099-02-01 or 2099-01-02"],
  ["30/06/99", "all four digits of its year"],
  ["2099-02-30", "no such day"],
  ["2099-30-06", "no such day"],
  ["June 2099", "must be a date"],
  ["next week", "must be a date"],
  ["2099-06-30T25:61+02:00", "must be a date"],
])("%s is refused with the cause", (written, cause) => {
  expect(readDate(written)).toEqual({ problem: expect.stringContaining(cause) });
});
