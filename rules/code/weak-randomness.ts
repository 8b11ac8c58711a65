import type { Program } from "../../analysis/syntax/program.js";
import { factsOf, wordOf, wordsOf } from "../../analysis/code/security/calls.js";
import type { Call, Node } from "../../analysis/syntax/tree.js";
import { stringOf } from "../../analysis/syntax/walk.js";
import { code } from "../../core/prose.js";
import { patternRule } from "./pattern-rule.js";

const PREDICTABLE =
  /^(Math\.random|crypto\.pseudoRandomBytes|(lodash|_)\.random|random\.(random|randint|randrange|choices?|sample|getrandbits|randbytes)|math\/rand(\/v2)?\.(New\(\)\.)?(Int\w*|Uint\w*|Read|Float\w+|N))$/;
const SECRET =
  /\b(token|secret|password|passwd|passphrase|nonce|salt|otp|csrf|iv|pin|(api|private|session|access|signing|encryption) key|session id|code verifier|(reset|verification|invite|auth|recovery) code)( (value|string|bytes))?$/;
const FIXES = {
  javascript: "Use `crypto.randomBytes`, `crypto.randomInt` or `crypto.randomUUID`.",
  python: "Use the `secrets` module, as in `secrets.token_urlsafe()`.",
  go: "Use `crypto/rand`.",
};

export const weakRandomness = patternRule({
  id: "code/weak-randomness",
  title: "A secret comes from a predictable generator",
  level: "review",
  cwe: ["CWE-338"],
  fix: "Use the platform's cryptographic generator.",
  mentions: /rand/i,
  find: (program) =>
    program.all("call").flatMap((node) => {
      if (!PREDICTABLE.test(factsOf(program, node).name)) return [];
      const secret = namesAround(program, node).find((name) => SECRET.test(wordsOf(name)));
      if (secret === undefined && !picksCharacters(program, node)) return [];
      const generator = code(program.textOf(node.callee));
      const use =
        secret === undefined ? "A random string is built with" : `${code(secret)} comes from`;
      return {
        node,
        identity: "random",
        level: secret === undefined ? "warn" : undefined,
        message: `${use} ${generator}, whose next values can be worked out from earlier ones.`,
        fix: FIXES[program.language.id],
      };
    }),
});

/** What the value is stored as, up to the name of its function. */
function namesAround(program: Program, call: Call): string[] {
  const names: string[] = [];
  for (let node = program.parentOf(call); node && names.length < 6; node = program.parentOf(node)) {
    if (node.kind === "assign") names.push(wordOf(node.target));
    if (node.kind === "pair") names.push(stringOf(node.key) ?? "");
    if (node.kind === "keyword") names.push(node.name);
    const name = node.kind === "function" ? program.nameOf(node) : null;
    if (name === null) continue;
    const makesSomething = /^(gen|create|make|new|random|build|issue)/i.test(
      name.replace(/^_+/, ""),
    );
    return makesSomething || (!name.includes("_") && name === name.toLowerCase())
      ? [...names, name]
      : names;
  }
  return names;
}

/** `text += alphabet[Math.random() * …]` in a loop. */
function picksCharacters(program: Program, call: Call): boolean {
  const assignment = program.enclosing(call, "assign");
  const isPick = (node: Node | null | undefined) =>
    node?.kind === "index" || (node?.kind === "call" && wordOf(node) === "charAt");
  return (
    assignment?.operator === "+=" &&
    isPick(assignment.value) &&
    program.enclosing(call, "loop") !== null
  );
}
