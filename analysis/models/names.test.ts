import { expect, test } from "@jest/globals";
import { isAmong } from "./names.js";

test.each([
  [["fs.open"], ["fs.open"], ["fsXopen", "fs.openSync", "my.fs.open", "FS.open"]],
  [["fs.{read,write}File{,Sync}"], ["fs.readFile", "fs.writeFileSync"], ["fs.File"]],
  [["pandas.read_*"], ["pandas.read_csv"], ["pandas.read_csv().head"]],
  [["**.Markup"], ["markupsafe.Markup", "a.b().Markup"], ["Markup"]],
  [["[A-Z][a-z]*"], ["User"], ["user", "URL"]],
  [
    ["$", "URL().toString", "a[z-a]"],
    ["$", "URL().toString", "a[z-a]"],
    ["", "URL.toString"],
  ],
  [["*Loader", "!UnsafeLoader"], ["SafeLoader"], ["UnsafeLoader"]],
  [[], [], ["", "a"]],
])("%j", (names, among, others) => {
  expect([...among, ...others].filter((name) => isAmong(name, names))).toEqual(among);
});

test("one list can be matched with and without regard to case", () => {
  const names = ["db"];
  expect([isAmong("DB", names, true), isAmong("DB", names)]).toEqual([true, false]);
});
