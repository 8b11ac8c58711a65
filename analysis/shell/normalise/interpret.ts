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
import { type ShellCommand, TooComplexError, type Value } from "../model.js";
import { resolvePath } from "../paths.js";
import { printPipeline } from "../print.js";
import { constantOutput } from "../programs/constant-output.js";
import { joinValues, known, opaque } from "../values.js";
import { remember } from "./builtins.js";
import { Expander } from "./expand.js";
import { handedCode } from "./handed-code.js";
import { buildCommands, readRedirects } from "./simple-command.js";
import type { Frame, ShellFunction, State } from "./state.js";

const MOST_DEPTH = 200;
/** Calls are followed into a function until this much of its text has been walked. */
const CHARACTERS_PER_FUNCTION = 20_000;
const LONGEST_SHOWN_OUTPUT = 2000;

type Node = Statement | CompoundList | PipelineNode | AndOr;

/** What a node prints, and the commands that decide its exit status. */
interface Outcome {
  output: Value;
  commands: ShellCommand[];
}

/** Walks a script in the order that it would run, and records each command. Nothing is run. */
export class Interpreter {
  constructor(private readonly state: State) {}

  runText(text: string, frame: Frame): Outcome {
    this.state.spend(1, text.length);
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

  private run(node: Node, outer: Frame): Outcome {
    const { state } = this;
    if (outer.depth > MOST_DEPTH) tooDeep();
    state.spend(1);
    const frame = { ...outer, depth: outer.depth + 1 };
    const branch = { ...frame, isConditional: true, mayBeSkipped: true };
    const test = { ...frame, isTested: true };

    switch (node.type) {
      case "Command":
        return this.runCommand(node, frame);
      case "Statement": {
        const outcome = this.run(node.command, outer);
        if (node.background) for (const command of outcome.commands) command.operatorAfter ??= "&";
        return outcome;
      }
      case "Pipeline":
        return this.runPipeline(node, frame);
      case "AndOr":
        return this.runAndOr(node, frame);
      case "CompoundList":
        return this.runAll(node.commands, outer);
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
          this.run(clause, test),
          this.run(then, branch),
        ]);
        return merge([...arms, this.runAll(node.else ? [node.else] : [], branch)]);
      }
      case "While":
        return merge([this.run(node.clause, test), this.run(node.body, branch)]);
      case "For":
      case "Select": {
        const expander = this.expander(frame);
        const items = (node.wordlist ?? []).flatMap((word) => expander.fields(word));
        state.assign(
          node.name.value,
          items.map((item) => [item]),
          false,
        );
        return this.run(node.body, branch);
      }
      case "ArithmeticFor":
        for (const part of [node.initialize, node.test, node.update]) {
          if (part) this.expander(frame).visit(part);
        }
        return this.run(node.body, branch);
      case "Case":
        for (const word of [node.word, ...node.items.flatMap(({ pattern }) => pattern)]) {
          this.expander(frame).visit(word);
        }
        return this.runAll(
          node.items.map(({ body }) => body),
          branch,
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
    let fallback: ShellCommand[] = [];
    for (const [index, outcome] of [...outcomes.entries()].reverse()) {
      for (const command of outcome.commands) {
        command.operatorBefore ??= operators[index - 1] ?? null;
        command.operatorAfter ??= operators[index] ?? null;
        if (command.fallback.length === 0) command.fallback = fallback;
      }
      if (operators[index - 1] === "||") fallback = outcome.commands;
    }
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
    if (defined && command.wrappers.length === 0 && isWorthFollowing(defined)) {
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
    const { folder } = this.state;
    const outcome = run();
    this.state.folder = folder;
    return outcome;
  }

  private expander(frame: Frame): Expander {
    return new Expander(this.state, frame, (script) => {
      const inner = { ...frame, redirects: [], isCaptured: true, depth: frame.depth + 1 };
      // Offsets in escaped backticks refer to a text of their own.
      const line = this.state.commands.at(-1)?.line ?? 1;
      if (script.source !== undefined) inner.lineAt = () => line;
      return this.inSubshell(() => this.runScript(script, inner)).output;
    });
  }
}

function isWorthFollowing({ node, calls, isRunning }: ShellFunction): boolean {
  return !isRunning && calls * (node.end - node.pos) <= CHARACTERS_PER_FUNCTION;
}

function outputOf(command: ShellCommand, from: readonly ShellCommand[]): Value {
  return opaque(`$(${printPipeline(command).slice(0, LONGEST_SHOWN_OUTPUT)})`, from);
}

function merge(outcomes: Outcome[]): Outcome {
  if (outcomes.length === 1 && outcomes[0]) return outcomes[0];
  const output = joinValues(outcomes.map((outcome) => outcome.output));
  const commands = outcomes.flatMap((outcome) => outcome.commands);
  const last = commands.at(-1);
  return { commands, output: output.isKnown || !last ? output : outputOf(last, output.from) };
}

function tooDeep(): never {
  throw new TooComplexError("It is nested too deeply to follow.");
}
