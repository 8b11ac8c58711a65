import type { Program } from "../../syntax/program.js";
import { constantOf, valueOf } from "../../syntax/resolve.js";
import { functionOf } from "../../taint/callees.js";
import { type Check, EVERY_WEAKNESS } from "../../taint/model.js";
import type { Constant, FunctionNode, Node, NodeOf } from "../../syntax/tree.js";
import { descendantsOf, stringOf } from "../../syntax/walk.js";
import { type CallFacts, factsOf, wordOf, wordsOf } from "./calls.js";
import { isPredicateName, URL_WEAKNESSES } from "./defences.js";
import { presumed } from "./weaknesses.js";
import { patternChecks, prefixChecks, search } from "./text-checks.js";

const ALL = [EVERY_WEAKNESS];
const HOST_PARTS = /^(host|hostname|origin|netloc|Host|Hostname)$/;
const DENY_LIST =
  /\b(deny|denied|block\w*|black\w*|forbidden|invalid|illegal|disallowed|bad|unsafe|dangerous|reserved|banned)\b/;
const HARMLESS_IF_TRUE =
  /^(is(Safe)?Integer|isFinite|is(digit|alnum|alpha|numeric|decimal|identifier)|isNumber)$/;
const CONTAINS_PATH = /^(is_relative_to|commonpath|IsLocal|ValidPath)$/;
/** Tests of a value's type or existence, which no one writes against an attack. */
const ROUTINE =
  /^(is(Array|Object|PlainObject|Function|String|Buffer|Directory|File|Empty|Dir|NotExist|Nil|_?dir|_?file|instance)|exists\w*|pathExists|len|hasattr|getattr|callable|trim|strip|get|Is|As|some|every|any|all|find|filter|Boolean)$/;

/** What one test proves about the values in it. */
export function checksIn(program: Program, test: Node): Check[] {
  switch (test.kind) {
    case "name":
    case "member":
      return [
        { subject: test, holdsWhen: false, clears: ALL, isExact: true, defence: null },
        ...goLookup(program, test),
        ...hostlessChecks(test),
      ];
    case "index":
      return program.language.id === "javascript" && !isFixedTable(program, test.object)
        ? []
        : membership(program, test, test.object, test.index);
    case "unary":
      return test.operator === "~" ? checksIn(program, test.operand) : [];
    case "binary":
      return comparison(program, test);
    case "call":
      return callChecks(program, factsOf(program, test));
    default:
      return [];
  }
}

function inverted(checks: Check[]): Check[] {
  return checks.map((check) => ({
    ...check,
    holdsWhen: check.holdsWhen === null ? null : !check.holdsWhen,
  }));
}

/** An address with no host stays on this site. */
function hostlessChecks(test: Node): Check[] {
  const isHost = test.kind === "member" && test.name === "netloc";
  return isHost
    ? [{ subject: test.object, holdsWhen: false, clears: presumed("redirect"), defence: test }]
    : [];
}

/** `_, ok := allowed[name]`. */
function goLookup(program: Program, flag: Node): Check[] {
  const value = program.language.id === "go" ? valueOf(program, flag) : flag;
  return value.kind === "index" && value.object.kind === "index"
    ? checksIn(program, value.object)
    : [];
}

function isFixedTable(program: Program, node: Node): boolean {
  const value = valueOf(program, node);
  return value.kind === "record" && value.entries.length > 0;
}

function comparison(program: Program, test: NodeOf<"binary">): Check[] {
  const { operator } = test;
  if (operator === "in" || operator === "not in") {
    const needle = constantOf(program, test.left);
    const checks =
      typeof needle === "string"
        ? search(test, test.right, needle)
        : membership(program, test, test.right, test.left);
    // Every object has a `__proto__`, so JavaScript's `in` lets it through.
    if (program.language.id === "javascript" && !isFixedTable(program, test.right)) return [];
    return operator === "in" ? checks : inverted(checks);
  }
  if (!/^([=!]==?|[<>]=?)$/.test(operator)) return [];
  const isFlipped = constantOf(program, test.left) !== undefined;
  const [subject, other] = isFlipped ? [test.right, test.left] : [test.left, test.right];
  const constant = constantOf(program, other);
  const isEquality = /^[=!]=/.test(operator);

  if (
    !isEquality &&
    /^(length|len)$/.test(wordOf(subject)) &&
    (typeof constant !== "number" || constant > 1)
  ) {
    const measured =
      subject.kind === "member" ? subject.object : subject.kind === "call" && subject.args[0];
    return measured && !isFlipped
      ? [
          {
            subject: measured,
            holdsWhen: operator.startsWith("<"),
            clears: ["match"],
            defence: null,
          },
        ]
      : [];
  }
  const result = valueOf(program, subject);
  if (result.kind === "call" && constant !== undefined && typeof constant !== "string")
    return resultChecks(program, result, operator, constant);
  if (!isEquality) return [];
  const checks = equality(program, test, subject, constant);
  if (constant === undefined) checks.push(...equality(program, test, other, constant));
  return operator.startsWith("=") ? checks : inverted(checks);
}

/** `a.indexOf(b) !== -1`, `re.match(a, b) is None` and the like. */
function resultChecks(
  program: Program,
  call: NodeOf<"call">,
  operator: string,
  constant: Constant,
): Check[] {
  const facts = factsOf(program, call);
  const isPrefixTest =
    constant === 0 && /^[=!]=/.test(operator) && /^(indexOf|find|Index)$/.test(facts.method);
  const checks = callChecks(program, isPrefixTest ? { ...facts, method: "startsWith" } : facts);
  const meansFound =
    isPrefixTest || constant === true ? operator.startsWith("=") : /^[!>]/.test(operator);
  return meansFound ? checks : inverted(checks);
}

/** What holds if the two are equal. */
function equality(
  program: Program,
  test: Node,
  subject: Node,
  constant: Constant | undefined,
): Check[] {
  const value = valueOf(program, subject);
  const part = wordOf(value);
  const whole = urlOf(value);
  if (whole && HOST_PARTS.test(part))
    return [{ subject: whole, holdsWhen: true, clears: URL_WEAKNESSES, defence: test }];
  if (whole && /^(protocol|[Ss]cheme)$/.test(part))
    return [{ subject: whole, holdsWhen: null, clears: presumed("opener", "html"), defence: test }];
  if (
    value.kind === "call" &&
    (CONTAINS_PATH.test(part) || /^(basename|Base|commonprefix)$/.test(part))
  ) {
    return value.args.map((arg) => ({
      subject: arg,
      holdsWhen: true,
      clears: ["path"],
      defence: test,
    }));
  }
  if (constant === undefined) return [];
  if (subject.kind === "unary" && subject.operator === "typeof") {
    if (constant === "string")
      return [{ subject: subject.operand, holdsWhen: true, clears: ["nosql"], defence: test }];
    return /^(number|boolean|undefined)$/.test(String(constant))
      ? [{ subject: subject.operand, holdsWhen: true, clears: ALL, isExact: true, defence: null }]
      : [];
  }
  const refused =
    typeof constant === "string" && /^(__proto__|constructor|prototype|\.\.|-)$/.test(constant)
      ? search(test, subject, constant)
      : [];
  return [
    { subject, holdsWhen: true, clears: ALL, isExact: true, defence: constant ? test : null },
    ...refused,
  ];
}

function urlOf(part: Node): Node | null {
  const member = part.kind === "call" ? part.callee : part;
  return member.kind === "member" ? member.object : null;
}

function membership(program: Program, test: Node, collection: Node, subject: Node): Check[] {
  const words = descendantsOf(valueOf(program, collection)).slice(0, 200).map(stringOf);
  if (words.includes("__proto__"))
    return [{ subject, holdsWhen: false, clears: presumed("key"), defence: test }];
  if (DENY_LIST.test(wordsOf(wordOf(collection))))
    return [{ subject, holdsWhen: false, clears: presumed(EVERY_WEAKNESS), defence: test }];
  // That a key is in the object that it came from proves nothing.
  const loop = program.variableOf(subject)?.declaration;
  if (
    loop?.kind === "loop" &&
    loop.over &&
    program.textOf(loop.over).includes(program.textOf(collection))
  )
    return [];
  return equality(program, test, subject, "listed");
}

function callChecks(program: Program, facts: CallFacts): Check[] {
  const { call, name, method, receiver } = facts;
  const isOnModule =
    /^(strings|slices|Object|Reflect|lodash|_|Number|re|regexp|os\.path|path\/filepath|io\/fs)\.\w+$/.test(
      name,
    ) ||
    method === "call" ||
    !receiver;
  const operands = isOnModule ? call.args : [receiver, ...call.args];
  const [first, second] = operands;
  const about = (holdsWhen: boolean | null, clears: string[], subjects = operands) =>
    subjects.map((subject) => ({ subject, holdsWhen, clears, defence: call }));
  if (!first) return [];

  const isOwnKeyTest =
    /^(hasOwn|hasOwnProperty)$/i.test(method) ||
    (method === "call" && /own|^has/i.test(facts.owner + name));
  if (second && (isOwnKeyTest || /^(includes|has|indexOf|Contains(Any)?|find)$/.test(method))) {
    const needle = constantOf(program, second);
    return typeof needle === "string"
      ? search(call, first, needle)
      : membership(program, call, first, second);
  }
  if (second && /^(starts[wW]ith|HasPrefix)$/.test(method))
    return prefixChecks(program, call, first, second);
  if (second && /^(ends[wW]ith|HasSuffix)$/.test(method))
    return /host|netloc|domain/i.test(wordOf(first))
      ? about(true, URL_WEAKNESSES, [urlOf(first) ?? first])
      : [];
  if (second && /^(test|exec|match|fullmatch|search|MatchString)$/.test(method))
    return patternChecks(program, facts, first, second);
  if (HARMLESS_IF_TRUE.test(method)) return about(true, ALL);
  if (method === "isNaN") return about(false, ALL);
  if (CONTAINS_PATH.test(method)) return about(true, ["path"]);
  if (method === "isinstance" && second && /^(int|float|bool)$/.test(wordOf(second)))
    return about(true, ALL, [first]);
  if (ROUTINE.test(method)) return [];

  // A helper of this file is judged by what it tests.
  const local = functionOf(program, call.callee);
  if (isPredicateName(`${method} ${name.includes(".") ? "" : name}`))
    return about(null, local && !testsAnything(local) ? [] : presumed(EVERY_WEAKNESS), call.args);
  return !local && /^(is|has|Is|Has)/.test(method) ? about(null, [], call.args) : [];
}

export function testsAnything(predicate: FunctionNode): boolean {
  const [only, ...others] = predicate.body.body;
  return others.length > 0 || only?.kind !== "return" || only.value?.kind !== "literal";
}
