import type { Program } from "../../analysis/syntax/program.js";
import { type CallFacts, factsOf } from "../../analysis/code/security/calls.js";
import type { Node, NodeOf } from "../../analysis/syntax/tree.js";
import { descendantsOf, stringOf } from "../../analysis/syntax/walk.js";
import { code } from "../../core/prose.js";
import { type Occurrence, patternRule } from "./pattern-rule.js";

const EXISTS = /^(fs\.(exists|pathExists)(Sync)?|os\.path\.(exists|isfile))$/;
const VOUCHES = /^(fs\.lstat(Sync)?|os\.(access|path\.islink|Lstat))$/;
const WRITES = /^(fs\.(writeFile|createWriteStream)(Sync)?|os\.(Create|WriteFile))$/;
const OPENS =
  /^(fs\.((read|write|append)File|open|create(Read|Write)Stream|chmod)(Sync)?|open|os\.(chmod|Open|Create|(Read|Write)File))$/;
const IS_ATOMIC = /["']\w?x[b+]?["']|O_EXCL|O_NOFOLLOW/;

export const fileRace = patternRule({
  id: "code/file-race",
  title: "A file is checked, then used by name",
  level: "warn",
  cwe: ["CWE-367"],
  fix: "Open the file once and check the handle. To create it, use the exclusive flag: `wx`, `x` or `O_EXCL`.",
  mentions: /exists|isfile|lstat|os\.access|islink|os\.Stat/i,
  find: (program) => program.all("if").flatMap((statement) => racesIn(program, statement)),
});

function racesIn(program: Program, statement: NodeOf<"if">): Occurrence[] {
  const parent = program.parentOf(statement);
  const siblings = parent?.kind === "block" ? parent.body : [statement];
  const position = siblings.indexOf(statement);
  const previous = siblings[position - 1];
  const stored =
    previous?.kind === "assign" && /stat/i.test(program.textOf(previous)) ? [previous] : [];
  const probe = callsIn(program, [statement.test, ...stored]).find(
    ({ name }) => EXISTS.test(name) || VOUCHES.test(name) || name === "os.Stat",
  );
  const path = probe?.call.args[0];
  if (!probe || !path) return [];

  const last = statement.then.kind === "block" ? statement.then.body.at(-1) : statement.then;
  const leaves = last?.kind === "return" || last?.kind === "throw";
  const later = leaves ? siblings.slice(position + 1, position + 6) : [];
  const isAbsentInBranch =
    (statement.test.kind === "unary" && statement.test.operator === "!") ||
    /NotExist/.test(program.textOf(statement.test));
  const isVouching = VOUCHES.test(probe.name);
  if (probe.name === "os.Stat" && !isAbsentInBranch) return [];
  const whereAbsent = isAbsentInBranch ? [statement.then] : later;
  const use = callsIn(program, isVouching ? [statement.then, ...later] : whereAbsent).find(
    (each) =>
      each.call.args[0] &&
      program.textOf(each.call.args[0]) === program.textOf(path) &&
      (isVouching ? OPENS.test(each.name) : isWrite(each)),
  );
  if (!use || IS_ATOMIC.test(program.textOf(use.call))) return [];
  const message = `${code(program.textOf(path))} is checked with ${code(probe.method)} and then opened by name. In between, another process can put a link or a file of its own there.`;
  return [{ node: use.call, identity: `${probe.method} ${use.method}`, message }];
}

function callsIn(program: Program, roots: Node[]): CallFacts[] {
  const nodes = roots.flatMap((root) =>
    descendantsOf(root, ({ kind }) => kind !== "if" && kind !== "function"),
  );
  return nodes.filter((node) => node.kind === "call").map((call) => factsOf(program, call));
}

function isWrite({ name, call }: CallFacts): boolean {
  return WRITES.test(name) || (name === "open" && stringOf(call.args[1])?.startsWith("w") === true);
}
