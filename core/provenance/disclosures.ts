// Trailers such as `Assisted-by`, whose value says what helped: a tool, a model or a person.
import { type AgentMarks, AGENTS, UNNAMED_AGENT } from "./agents.js";
import { agentOfIdentity, parseIdentity } from "./identities.js";

export const DISCLOSURE_TRAILERS = ["made-with", "assisted-by", "generated-by", "generated-with"];

/** `TOOL:MODEL`, `TOOL/MODEL` or `TOOL (MODEL)`. */
const TOOL_AND_MODEL = /^(?<tool>[\w .-]{1,40}?) ?[:/(] ?(?<model>.+)/;

/** A model with its size or version, which tells it from a person of that name. */
const MODEL =
  /\b(?:claude[ -](?:opus|sonnet|haiku)\b|(?:claude|opus|sonnet|haiku|gpt|gemini|llama|grok|glm)[ -]?v?\d|chatgpt\b|deepseek|qwen|(?:code|dev)stral\b)/i;

/** `AI` counts only in capitals, since Ai is a given name. */
const ANY_MODEL = [
  /^(?:an? )?(?:llms?|(?:large )?language model|generative ai|gen-?ai|coding (?:agent|assistant))(?![\w-])/i,
  /^(?:[Aa]n )?(?:AI|ai$)(?![\w-])/,
];

/** The agent that a trailer's value discloses. A model alone does not say which tool ran it. */
export function disclosedAgent(value: string): AgentMarks | undefined {
  // In "MODEL via TOOL" the tool counts.
  const said = value.split(" via ").at(-1) ?? "";
  const identity = parseIdentity(said);
  const named = agentOfTool(said) ?? agentOfIdentity(identity) ?? agentBeforeModel(said);
  if (named) return named;
  const isAnyModel = identity.email === "" && ANY_MODEL.some((pattern) => pattern.test(value));
  return isAnyModel || MODEL.test(value.replace(identity.email, "")) ? UNNAMED_AGENT : undefined;
}

export function agentOfTool(text: string): AgentMarks | undefined {
  return AGENTS.find(({ toolName }) => toolName?.test(text));
}

export function agentOfShortName(name: string): AgentMarks | undefined {
  return AGENTS.find(({ shortNames }) => shortNames?.includes(name.toLowerCase()));
}

/** A short name can be a person's, so it needs a model after it, or one word straight after a colon. */
function agentBeforeModel(text: string): AgentMarks | undefined {
  const { tool = "", model = "" } = TOOL_AND_MODEL.exec(text)?.groups ?? {};
  const isModel = MODEL.test(model) || /^[\w -]+:[\w.-]+(?:\s|$)/.test(text);
  return isModel ? agentOfShortName(tool) : undefined;
}
