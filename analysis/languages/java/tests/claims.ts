// What the assertions of JUnit, TestNG, AssertJ, Truth, Hamcrest, Mockito and MockMvc claim.
import { oncePerProgram, type Program } from "../../../syntax/program.js";
import { constantOf, optionOf, piecesOf, qualifiedNameOf } from "../../../syntax/resolve.js";
import type { Call, Node } from "../../../syntax/tree.js";
import { lastNameOf, stringOf } from "../../../syntax/walk.js";
import { claimOfCall } from "../../../tests/assertions.js";
import { type Claim, strengthOf } from "../../../tests/claims.js";
import { demandOf, oppositeOf } from "../../../tests/matchers.js";
import { PRECISIONS } from "../../../tests/model.js";
import type { Link } from "../../../tests/syntax.js";
import { calledNameOf } from "../called-name.js";

const OF_TWO_VALUES =
  /^assert((Not)?(Equals|Same)|(Array|Iterable)Equals|LinesMatch|InstanceOf|EqualsNoOrder)$/;
const OF_ONE_VALUE = /^assert(True|False|Null|NotNull|DoesNotThrow)$/;
const OF_AN_ERROR = /^(assert|expect)Throws(Exactly)?$/;
const FLUENT = /^assertThat(ThrownBy|Code|List|Object|Json)?$/;
/** Steps of a fluent chain that describe or prepare the value, and check nothing. */
const PREPARING =
  /^(as[A-Z]?\w*|describedAs|with\w+|overriding\w+|using\w+|ignoring\w+|(flat)?[eE]xtracting\w*|filteredOn\w*|first|last|element|get|size|cause|rootCause)$/;
const TOLERANCE = /delta|eps|tolerance|precision/i;

export function claimOf(program: Program, chain: Node, links: Link[]): Claim | null {
  if (chain.kind !== "call") return null;
  const calls = links.filter(({ args }) => args !== null);
  const [opening, ...rest] = calls;
  const [name, args] = [opening?.name ?? "", opening?.args ?? []];
  if (FLUENT.test(name))
    return args.length > 1 ? hamcrestClaim(program, args) : fluentClaim(program, args[0], rest);
  if (name === "verify" && rest.length === 1) return mockClaim(chain, args[1]);
  if (isExpectedOfResponse(program, chain)) return responseClaim(program, chain, calls);
  if (rest.length > 0) return null;
  if (name === "Test") return expectedErrorOf(program, chain);
  if (OF_AN_ERROR.test(name)) {
    const type = args.find((arg) => lastNameOf(arg) === "class");
    return { subject: chain.callee, demand: "throws", args: type ? [type] : [] };
  }
  if (OF_TWO_VALUES.test(name)) return comparisonOf(program, chain, name);
  if (!OF_ONE_VALUE.test(name)) return null;
  const isMessageFirst = args.length > 1 && styleOf(program, chain) === "message first";
  return claimOfCall(program, name, args.slice(Number(isMessageFirst)));
}

const importsOf = oncePerProgram((program) => program.all("import").map(({ module }) => module));

/** The frameworks give the same names to functions whose arguments differ in order. */
function styleOf(program: Program, call: Call) {
  const name = qualifiedNameOf(program, call.callee) ?? "";
  const origins = /^(org|junit)\./.test(name) ? [name] : importsOf(program);
  const has = (pattern: RegExp) => origins.some((origin) => pattern.test(origin));
  if (has(/^org\.testng\.Assert\b/)) return "actual first";
  return has(/^org\.junit\.jupiter\.api\.Assertions/) ? "message last" : "message first";
}

function comparisonOf(program: Program, call: Call, name: string): Claim | null {
  const style = styleOf(program, call);
  const isTolerance = (node: Node | undefined) =>
    node !== undefined &&
    (typeof constantOf(program, node) === "number" || TOLERANCE.test(lastNameOf(node) ?? ""));
  const [first, , third, fourth] = call.args;
  const isText = first !== undefined && piecesOf(first).some((piece) => stringOf(piece) !== null);
  const hasMessageFirst =
    style === "message first" && third !== undefined && (!!fourth || isText || !isTolerance(third));
  const values = call.args.slice(Number(hasMessageFirst));
  const isSubjectSecond = style !== "actual first";
  return name === "assertEquals" && isTolerance(values[2])
    ? claimOfCall(program, "isCloseTo", values.slice(0, 3), isSubjectSecond)
    : claimOfCall(program, name, values.slice(0, 2), isSubjectSecond);
}

/** `assertThat(a).isNotNull().hasSize(2)` is as strong as its strongest step. */
function fluentClaim(program: Program, subject: Node | undefined, steps: Link[]): Claim | null {
  if (!subject) return null;
  const rankOf = (claim: Claim) => PRECISIONS.indexOf(strengthOf(program, claim).precision);
  const claims = steps
    .filter(({ name }) => !PREPARING.test(name) || name.startsWith("withMessage"))
    .map(({ name, args }): Claim => {
      const demand = demandOf(program.models, name);
      const values = args ?? [];
      // The tolerance is wrapped, as in `isCloseTo(1, within(0.1))`.
      const unwrapped = values.flatMap((arg, at) =>
        at > 0 && arg.kind === "call" ? arg.args : arg,
      );
      return { subject, demand, args: demand === "close" ? unwrapped : values };
    });
  const [strongest] = claims.sort((one, other) => rankOf(other) - rankOf(one));
  return strongest ?? { subject, demand: "trivial", args: [] };
}

function hamcrestClaim(program: Program, args: Node[]): Claim | null {
  const [subject, matcher] = args.slice(-2);
  if (!subject || !matcher) return null;
  // `assertThat("reason", condition)`.
  if (args.length === 2 && stringOf(subject) !== null && matcher.kind !== "call")
    return { subject: matcher, demand: "true", args: [] };
  return matcherClaim(program, subject, matcher);
}

/** A plain value stands for being equal to it. */
function matcherClaim(program: Program, subject: Node, matcher: Node): Claim {
  if (matcher.kind !== "call") return { subject, demand: "equal", args: [matcher] };
  const name = lastNameOf(matcher.callee) ?? "";
  const [inner] = matcher.args;
  if (!inner || (name !== "is" && name !== "not"))
    return { subject, demand: demandOf(program.models, name), args: matcher.args };
  const claim = matcherClaim(program, subject, inner);
  return name === "is" ? claim : { ...claim, demand: oppositeOf(claim.demand) };
}

/** `verify(mailer, never()).send(any())`. */
function mockClaim({ callee, args }: Call, mode: Node | undefined): Claim {
  if (calledNameOf(mode) === "never") return { subject: callee, demand: "nothing", args };
  const open = args.filter((arg) => /^any([A-Z]|$)/.test(calledNameOf(arg)));
  const loose = open.length === args.length ? "vague" : "partial";
  return { subject: callee, demand: open.length === 0 ? "exact" : loose, args };
}

function isExpectedOfResponse(program: Program, chain: Call): boolean {
  const holder = program.parentOf(chain);
  return holder?.kind === "call" && /^andExpect(All)?$/.test(lastNameOf(holder.callee) ?? "");
}

/** `status().isOk()` and `jsonPath("$.id").value(1)`, each of which is a claim of its own. */
function responseClaim(program: Program, chain: Call, calls: Link[]): Claim {
  const subject = chain.callee.kind === "member" ? chain.callee.object : chain.callee;
  return { subject, demand: demandOf(program.models, calls.at(-1)?.name ?? ""), args: chain.args };
}

/** `@Test(expected = Failure.class)`. */
function expectedErrorOf(program: Program, annotation: Call): Claim | null {
  const type =
    optionOf(program, annotation, "expected") ??
    optionOf(program, annotation, "expectedExceptions");
  return type && { subject: annotation.callee, demand: "throws", args: [type] };
}
