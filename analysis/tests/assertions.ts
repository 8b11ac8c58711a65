import type { Program } from "../syntax/program.js";
import { qualifiedNameOf } from "../syntax/resolve.js";
import type { Node } from "../syntax/tree.js";
import { dottedNameOf } from "../syntax/walk.js";
import { type Claim, strengthOf } from "./claims.js";
import { demandOf, oppositeOf } from "./matchers.js";
import type { Assertion } from "./model.js";
import { isWholeChain, type Link, linksOf, plainCode, wordsOf } from "./syntax.js";

const HELPER = /^_?(assert|expect|verify|check|ensure|[Aa]ssert|require)([A-Z_]|$)|^should$/;
const FAILURE =
  /^((t|tt|tb|b|f|\w+\.T\(\))\.(Error|Fatal|Fail)(f|Now)?|((pytest|self|assert|expect)\.)?fail)$/;
/** Other members of `expect` make a matcher or set something up. */
const ASSERTING_MEMBERS = ["soft", "poll", "element"];
/** testify's assertions that take the expected value first. */
const EXPECTED_FIRST =
  /^(Not)?(Equal|Exactly|Same|InDelta|InEpsilon|IsType|Regexp|JSONEq)(Values)?f?$/;

/** The assertion that a node makes, in any framework. `helpers` names local functions that assert. */
export function assertionOf(
  program: Program,
  node: Node,
  helpers: ReadonlySet<string>,
): Assertion | null {
  const claim = claimOf(program, node);
  if (!claim && !callsHelper(program, node, helpers)) return null;
  const strength = claim && strengthOf(program, claim);
  const isGuard = node.kind === "if";
  const shown = isGuard ? node.test : node;
  return {
    text: isGuard ? `if ${program.textOf(shown)}` : program.textOf(shown),
    content: plainCode(program, shown),
    line: program.lineOf(node),
    subject: plainCode(program, strength?.subject ?? node),
    precision: strength?.precision ?? null,
    bound: strength?.bound ?? null,
    expectsNothing: strength?.expectsNothing ?? false,
    mutedBy: null,
    words: claim ? wordsOf(claim.subject, ...claim.args) : wordsOf(node),
  };
}

export function isFailure(node: Node): boolean {
  return (
    node.kind === "throw" || (node.kind === "call" && FAILURE.test(dottedNameOf(node.callee) ?? ""))
  );
}

function callsHelper(program: Program, node: Node, helpers: ReadonlySet<string>): boolean {
  if (node.kind !== "call" || !isWholeChain(program, node)) return false;
  const links = linksOf(node);
  const [root] = links;
  if (root?.name === "expect" && root.args === null) return false;
  // `verifyToken()` whose result is used is the code under test.
  const parent = program.parentOf(node);
  const holder = parent?.kind === "unary" ? program.parentOf(parent) : parent;
  const isStatement = holder?.kind === "block" || holder?.kind === "return";
  return links.some(
    ({ name, args }) => args && (helpers.has(name) || (isStatement && HELPER.test(name))),
  );
}

function claimOf(program: Program, node: Node): Claim | null {
  if (node.kind === "assert") return { subject: node.test, demand: "true", args: [] };
  if (node.kind === "if") {
    const statements = node.then.kind === "block" ? node.then.body : [node.then];
    const fails = statements.some(
      (one) => isFailure(one) && (one.kind !== "throw" || statements.length === 1),
    );
    return fails ? { subject: node.test, demand: "false", args: [] } : null;
  }
  if (!isWholeChain(program, node)) return null;
  const links = linksOf(node);
  return (
    expectation(links) ?? (node.kind === "call" ? assertCall(program, node.callee, links) : null)
  );
}

/** `expect(subject).not.toBe(1)`, and Chai's `expect(subject).to.be.true`. */
function expectation(links: Link[]): Claim | null {
  const [root, second] = links;
  if (root?.name !== "expect") return null;
  const opening =
    root.args === null && second && ASSERTING_MEMBERS.includes(second.name) ? second : root;
  const [subject] = opening.args ?? [];
  if (!subject) return null;
  const rest = links.slice(links.indexOf(opening) + 1).filter(({ name }) => name !== "catch");
  const matcher = rest.at(-1);
  const isUncalled = !matcher || (matcher.args === null && /^to[A-Z]/.test(matcher.name));
  if (isUncalled) return { subject, demand: "trivial", args: [] };

  const args = matcher.args ?? [];
  const demand = demandOf(matcher.name);
  return {
    subject,
    demand: rest.some(({ name }) => name === "not") ? oppositeOf(demand) : demand,
    args,
  };
}

/** `assert.equal(a, b)`, `self.assertEqual(a, b)`, `require.Equal(t, b, a)`, `mock.assert_called()`. */
function assertCall(program: Program, callee: Node, links: Link[]): Claim | null {
  const { name = "", args: given = [] } = links.at(-1) ?? {};
  const owner = links.at(-2);
  const qualified = qualifiedNameOf(program, callee) ?? "";
  const args = given ?? [];

  if (/^assert_(not_)?(called|awaited|any|has)/.test(name) && callee.kind === "member") {
    return { subject: callee.object, demand: demandOf(name), args };
  }
  if (qualified === "pytest.raises" || /^assertRaises/.test(name)) {
    // What is raised is about the block that follows, whatever the error is called.
    return { subject: callee, demand: "throws", args };
  }
  const isTestify =
    program.language.id === "go" &&
    /^(assert|require|Assert|Require|s|suite)$/.test(owner?.name ?? "");
  const isAssert = /^(chai\.)?assert(\/strict)?(\.|$)/.test(qualified) || owner?.name === "assert";
  const isUnittest = owner?.name === "self" && /^assert[A-Z]/.test(name);
  if (!isTestify && !isAssert && !isUnittest) return null;
  if (
    isTestify &&
    /^(s|suite)$/.test(owner?.name ?? "") &&
    demandOf(name) === "exact" &&
    name !== "Len"
  )
    return null;

  const takesT = isTestify && /^(assert|require)$/.test(owner?.name ?? "");
  const values = args.slice(takesT ? 1 : 0);
  const isSwapped = (isTestify && EXPECTED_FIRST.test(name)) || /^assert(Not)?In$/.test(name);
  const [subject, ...rest] = isSwapped
    ? [...values.slice(0, 2).reverse(), ...values.slice(2)]
    : values;
  const demand = demandOf(name);
  const isUnary = ["true", "false", "vague", "nothing"].includes(demand);
  return subject ? { subject, demand, args: isUnary ? [] : rest } : null;
}
