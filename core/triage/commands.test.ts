import { expect, test } from "@jest/globals";
import { parseCommands } from "./commands.js";

const COMMAND = "/remit accept 71be04c2 Fine";

test("each line is a command, in any case and with any line ending", () => {
  expect(
    parseCommands(
      "Thanks!\r\n/Remit Wrong `71be04c2`, 0a1b2c3d not a test\r\n\r\n/remit scope add src/**/*.ts needed\r\n/remit recheck",
    ),
  ).toEqual([
    { kind: "wrong", id: "71be04c2", reason: "not a test" },
    { kind: "wrong", id: "0a1b2c3d", reason: "not a test" },
    { kind: "scope-add", glob: "src/**/*.ts", reason: "needed" },
    { kind: "recheck" },
  ]);
});

test.each([
  ["a quotation", `> ${COMMAND}`],
  ["a quotation's next line", `> They said:\n${COMMAND}`],
  ["a fence", `\`\`\`\n${COMMAND}\n\`\`\``],
  ["an indented block", `    ${COMMAND}`],
  ["a code span", `\`${COMMAND}\``],
  ["a code span over several lines", `Try \`\n${COMMAND}\n\` next`],
  ["a hidden comment", `<!--\n${COMMAND}\n-->`],
  ["a hidden comment inside a paragraph", `Fine <!--\n${COMMAND}\n-->`],
  ["the middle of a sentence", `You could say ${COMMAND}`],
  ["a longer word", "/remittance accept 71be04c2 Fine"],
])("%s gives none", (_, body) => {
  expect(parseCommands(body)).toEqual([]);
});
