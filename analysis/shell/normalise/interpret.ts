import {
  type AndOr,
  type Command,
  type CompoundList,
  parse,
  type ParsedScript,
  type Pipeline,
  type PipelineNode,
  type Statement,
} from "unbash";
import { type ShellCommand, TooComplexError } from "../model.js";
import { resolvePath } from "../paths.js";
import { constantOutput } from "../programs/constant-output.js";
import { known } from "../values.js";
import { remember } from "./builtins.js";
import { Expander } from "./expand.js";
import { isWorthFollowing, type ShellFunction } from "./functions.js";
import { handedCode } from "./handed-code.js";
import { joinByOperators, merge, type Outcome, outputOf } from "./outcome.js";
import { buildCommands, readRedirects } from "./simple-command.js";
import type { Frame, State } from "./state.js";

const MOST_DEPTH = 400;

type Node = Statement | CompoundList | PipelineNode | AndOr;

/** Walks a script in the order that it would run, and records each command. Nothing is run. */
export class Interpreter {
  #depth = 0;

  constructor(private readonly state: State) {}

  runText(text: string, frame: Frame): Outcome {
    this.state.spend(1, text.length);
    if (nestingOf(text) > MOST_DEPTH) tooDeep();
    return this.runScript(parse(text), frame);
  }

  /** Another script may call what this one only defines. */
  runUncalledFunctions(): void {
    for (const defined of this.state.functions.values()) this.runIfUncalled(defined);
  }

  private runIfUncalled(defined: ShellFunction | undefined): void {
    if (defined?.calls !== 0) return;
    this.call(defined, { ...defined.frame, parameters: null, isConditional: true });
  }

  private runScript(script: ParsedScript, outer: Frame): Outcome {
    const [error] = script.errors ?? [];
    if (script.errors?.some(({ message }) => /depth|nest/i.test(message))) tooDeep();
    // Text handed to `eval` has unknown parts, so its errors may be ours.
    if (error && !outer.parent) {
      this.state.syntaxError ??= `${error.message} at line ${outer.lineAt(error.pos)}`;
    }
    return this.runAll(script.commands, outer);
  }

  private runAll(nodes: readonly Node[], frame: Frame): Outcome {
    return merge(nodes.map((node) => this.run(node, frame)));
  }

  private run(node: Node, frame: Frame): Outcome {
    if (++this.#depth > MOST_DEPTH) tooDeep();
    this.state.spend(1);
    const outcome = this.runByType(node, frame);
    this.#depth--;
    return outcome;
  }

  private runByType(node: Node, frame: Frame): Outcome {
    const { state } = this;
    switch (node.type) {
      case "Command":
        return this.runCommand(node, frame);
      case "Statement": {
        const outcome = this.run(node.command, frame);
        if (node.background) for (const command of outcome.commands) command.operatorAfter ??= "&";
        return outcome;
      }
      case "Pipeline":
        return this.runPipeline(node, frame);
      case "AndOr":
        return this.runAndOr(node, frame);
      case "CompoundList":
        return this.runAll(node.commands, frame);
      case "Subshell":
        return this.inSubshell(() => this.run(node.body, frame));
      case "BraceGroup":
      case "Coproc":
        return this.run(node.body, frame);
      case "Redirected": {
        const redirected = readRedirects(node.redirects, this.expander(frame), frame, state);
        return this.run(node.command, { ...frame, ...redirected });
      }
      case "If": {
        const arms = [node, ...node.elif].flatMap(({ clause, then }) => [
          this.run(clause, asTest(frame)),
          this.run(then, asBranch(frame)),
        ]);
        return merge([...arms, this.runAll(node.else ? [node.else] : [], asBranch(frame))]);
      }
      case "While":
        return merge([this.run(node.clause, asTest(frame)), this.run(node.body, asBranch(frame))]);
      case "For":
      case "Select": {
        const expander = this.expander(frame);
        const items = (node.wordlist ?? []).flatMap((word) => expander.fields(word));
        state.assign(
          node.name.value,
          items.map((item) => [item]),
          false,
        );
        return this.run(node.body, asBranch(frame));
      }
      case "ArithmeticFor":
        for (const part of [node.initialize, node.test, node.update]) {
          if (part) this.expander(frame).visit(part);
        }
        return this.run(node.body, asBranch(frame));
      case "Case":
        for (const word of [node.word, ...node.items.flatMap(({ pattern }) => pattern)]) {
          this.expander(frame).visit(word);
        }
        return this.runAll(
          node.items.map(({ body }) => body),
          asBranch(frame),
        );
      case "Function":
        this.runIfUncalled(state.functions.get(node.name.value));
        state.functions.set(node.name.value, { node, frame, calls: 0, isRunning: false });
        return merge([]);
      default:
        this.expander(frame).visit(node);
        return merge([]);
    }
  }

  private runPipeline(node: Pipeline, frame: Frame): Outcome {
    const isTested = frame.isTested || node.prefixes.some(({ type }) => type === "Negation");
    const stages: Outcome[] = [];
    for (const [index, stage] of node.commands.entries()) {
      const input = stages.at(-1)?.output ?? frame.input;
      const isCaptured = frame.isCaptured || index < node.commands.length - 1;
      stages.push(this.run(stage, { ...frame, input, isTested, isCaptured }));
    }
    const { commands } = merge(stages);
    // Of a group, or of a command with several forms, the last stands for the stage.
    const pipeline = stages.flatMap((stage) => stage.commands.slice(-1));
    this.state.spend(pipeline.length ** 2 / 8);
    if (stages.length > 1) for (const command of pipeline) command.pipeline = pipeline;
    const output = stages.at(-1)?.output ?? known("");
    const last = pipeline.at(-1);
    return { commands, output: output.isOpaque && last ? outputOf(last, output.from) : output };
  }

  private runAndOr({ commands, operators }: AndOr, frame: Frame): Outcome {
    const outcomes = commands.map((node, index) =>
      this.run(node, {
        ...frame,
        isConditional: frame.isConditional || operators[index - 1] === "||",
        mayBeSkipped: frame.mayBeSkipped || index > 0,
      }),
    );
    joinByOperators(outcomes, operators);
    return merge(outcomes);
  }

  private runCommand(node: Command, frame: Frame): Outcome {
    const forms = buildCommands(node, this.expander(frame), frame, this.state);
    const outcome = merge(forms.map((command) => this.runForm(command, frame)));
    const [first] = forms;
    if (forms.length === 1 || !first) return outcome;
    return { ...outcome, output: outputOf(first, outcome.output.from) };
  }

  private runForm(command: ShellCommand, frame: Frame): Outcome {
    const { state } = this;
    const { argv, words, input, redirects, line } = command;
    const inner = { ...frame, input, redirects };
    const defined = state.functions.get(argv[0] ?? "");
    if (defined && command.wrappers.length === 0 && isWorthFollowing(defined, command)) {
      return this.call(defined, {
        ...inner,
        parameters: words.slice(1),
        lineAt: defined.frame.lineAt,
      });
    }
    const alias = state.aliases.get(argv[0] ?? "");
    if (alias !== undefined) return this.runAlias(alias, command, inner);

    command.pipeline = [command];
    state.commands.push(command);
    const readFile = (path: string) => state.files.get(resolvePath(command.folder, path));
    const printed = constantOutput(command, readFile);
    const output = printed ? { ...printed, from: [command] } : outputOf(command, [command]);
    state.spend(1, output.text.length);
    remember(command, output, state);

    const outputs = handedCode(command, readFile).map(({ code, parameters, keepsInput }) => {
      for (const [name, value] of command.assignments) state.assign(name, [[value]], true);
      return this.runText(code.text, {
        ...inner,
        input: keepsInput ? input : null,
        parameters: parameters ?? frame.parameters,
        parent: command,
        disguise: code.disguise ?? frame.disguise,
        lineAt: () => line,
      });
    });
    if (outputs.length === 0) return { output, commands: [command] };
    const handed = merge(outputs);
    return { output: handed.output, commands: [...handed.commands, command] };
  }

  private runAlias(alias: string, command: ShellCommand, frame: Frame): Outcome {
    const [name = "", ...rest] = command.argv;
    // An alias is not expanded inside itself.
    this.state.aliases.delete(name);
    const text = rest.length > 0 ? `${alias} "$@"` : alias;
    const parameters = command.words.slice(1);
    const outcome = this.runText(text, { ...frame, parameters, lineAt: () => command.line });
    this.state.aliases.set(name, alias);
    return outcome;
  }

  private call(defined: ShellFunction, frame: Frame): Outcome {
    defined.calls++;
    defined.isRunning = true;
    const outcome = this.run(defined.node.body, frame);
    defined.isRunning = false;
    return outcome;
  }

  private inSubshell(run: () => Outcome): Outcome {
    const { folder, enteredBy } = this.state;
    const outcome = run();
    this.state.folder = folder;
    this.state.enteredBy = enteredBy;
    return outcome;
  }

  private expander(frame: Frame): Expander {
    return new Expander(this.state, frame, (script) => {
      const inner = { ...frame, redirects: [], isCaptured: true };
      // Offsets in escaped backticks refer to a text of their own.
      const line = this.state.commands.at(-1)?.line ?? 1;
      if (script.source !== undefined) inner.lineAt = () => line;
      return this.inSubshell(() => this.runScript(script, inner)).output;
    });
  }
}

function asBranch(frame: Frame): Frame {
  return { ...frame, isConditional: true, mayBeSkipped: true };
}

function asTest(frame: Frame): Frame {
  return { ...frame, isTested: true };
}

/** A rough count. The parser reads the rest of the text again at each open substitution. */
function nestingOf(text: string): number {
  let depth = 0;
  let deepest = 0;
  for (const [mark] of text.matchAll(/\$\(|\)/g)) {
    depth = mark === ")" ? Math.max(0, depth - 1) : depth + 1;
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}

function tooDeep(): never {
  throw new TooComplexError("It is nested too deeply to follow.");
}
