import type { Program } from "../../analysis/syntax/program.js";
import { wordOf, wordsOf } from "../../analysis/code/security/calls.js";
import { patternAt, patternsOf } from "../../analysis/code/security/patterns.js";
import type { Call, Node } from "../../analysis/syntax/tree.js";
import { stringOf } from "../../analysis/syntax/walk.js";
import { code } from "../../core/prose.js";
import { patternRule } from "./pattern-rule.js";

const SECRET =
  /\b(token|secret|password|passwd|passphrase|nonce|salt|otp|csrf|iv|pin|(api|private|session|access|signing|encryption) key|session id|code verifier|(reset|verification|invite|auth|recovery) code)( (value|string|bytes))?$/;

export const weakRandomness = patternRule({
  id: "code/weak-randomness",
  title: "A secret comes from a predictable generator",
  level: "review",
  cwe: ["CWE-338"],
  fix: "Use the platform's cryptographic generator.",
  find: (program) =>
    patternsOf(program, "predictable-random").flatMap(({ node, fix }) => {
      if (node.kind !== "call") return [];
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
        fix,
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
    node?.kind === "index" || (!!node && patternAt(program, node, "character-at") !== null);
  return (
    assignment?.operator === "+=" &&
    isPick(assignment.value) &&
    program.enclosing(call, "loop") !== null
  );
}
