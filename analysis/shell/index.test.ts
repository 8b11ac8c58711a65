import { describe, expect, test } from "@jest/globals";
import { UnreadableError } from "../../core/errors.js";
import { analyseArgv, analyseShell, printCommand } from "./index.js";

const base64 = (text: string) => Buffer.from(text).toString("base64");
const commandsOf = (text: string) => analyseShell(text).commands;
const lastOf = (text: string) => commandsOf(text).at(-1)?.argv.join(" ");

describe("normalising", () => {
  test.each([
    `n'p'm "te"s\\t`,
    "np\\\nm test",
    "$'\\x6epm' test",
    "a=np; b=m; $a$b test",
    'line="npm test"; $line',
    'words=(npm test); "${words[@]}"',
    "npm${IFS}test",
    "{npm,test}",
    "${TOOL:-npm} test",
    "a=xnpmx; ${a:1:3} test",
    "a=nXm; ${a/X/p} test",
    "a=npm; b=a; ${!b} test",
    "alias t='npm'\nt test",
    'run() { "$@"; }; run npm test',
    "$(echo npm) `printf %s test`",
    `echo ${base64("npm test")} | base64 --decode | sh`,
    "echo 6e706d2074657374 | xxd -r -p | bash",
    "echo 'tset mpn' | rev | sh",
    "echo 'acz grfg' | tr a-z n-za-m | sh",
    `eval "$(printf '\\156pm test')"`,
    `bash -euo pipefail -c 'sh -c "npm test"'`,
    `sh -c '"$1" test' name npm`,
    "sh <<EOF\nnpm test\nEOF",
    "echo 'npm test' > run.sh; sh ./run.sh",
    "sudo -u ci env A=1 timeout -s KILL 5 nohup npm test",
    "find . -exec npm test \\;",
    "never_called() { npm test; }",
    "npm test\r\n",
  ])("%j runs npm test", (text) => {
    expect(lastOf(text)).toBe("npm test");
  });

  test("keeps what is not known by its name", () => {
    expect(lastOf('v=$(git describe); echo "${HOME}/$v" ${{ matrix.os }}')).toBe(
      "echo $HOME/$v $matrix_os",
    );
  });

  test("gives a command for each value that a variable may hold", () => {
    const programs = commandsOf("a=npm; false && a=yarn; $a test").map(({ program }) => program);
    expect(programs.slice(-2)).toEqual(["yarn", "npm"]);
  });

  test("tells pipelines, redirects, operators and lines", () => {
    const [, tests, tee] = commandsOf("cd app\nCI=1 npm test 2>&1 | tee log || true");
    expect(tests).toMatchObject({ line: 2, folder: "app", operatorAfter: "||", isCaptured: true });
    expect(tests?.pipeline).toEqual([tests, tee]);
    expect(tests?.fallback.map(printCommand)).toEqual(["true"]);
    expect(tests && printCommand(tests)).toBe("CI=1 npm test 2>&1");
  });

  test("leaves a list of arguments unexpanded", () => {
    expect(analyseArgv(["echo", "it's $(date)"]).commands).toMatchObject([
      { argv: ["echo", "it's $(date)"] },
    ]);
  });
});

test.each([
  ['"$CLAUDE_PROJECT_DIR"/.claude/hooks/lint.sh', [".claude/hooks/lint.sh"]],
  ["cd tools && python3 -u ./check.py --all", ["tools/check.py"]],
  ['bash "$(git rev-parse --show-toplevel)/a.sh"; . ./b.sh', ["a.sh", "b.sh"]],
  ["uv run hooks/stop.py; npx tsx hooks/start.ts", ["hooks/stop.py", "hooks/start.ts"]],
  ["cat notes.sh; /usr/bin/true; ~/bin/mine; python -m pytest", []],
])("%s runs the scripts %j", (text, scripts) => {
  expect(analyseShell(text).scripts).toEqual(scripts);
});

test("names a syntax error and its line", () => {
  expect(analyseShell("true\nif a; then").syntaxError).toMatch(/at line 2$/);
});

test.each([
  ["doubling a variable", `a=aaaaaaaa\n${"a=$a$a\n".repeat(60)}`],
  ["deep nesting", `${"$(".repeat(5000)}a${")".repeat(5000)}`],
  ["text that evaluates itself", `a='eval "$a"'; eval "$a"`],
])("refuses %s", (_, text) => {
  expect(() => analyseShell(text, "a.sh")).toThrow(UnreadableError);
});
