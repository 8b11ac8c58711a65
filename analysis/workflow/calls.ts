import { posix } from "node:path";
import type { Side } from "../../core/change.js";
import type { Document } from "../../core/document.js";
import { findIfReadable } from "../../core/introduced.js";
import { code } from "../../core/prose.js";
import type { ChangeReader } from "../../core/rule.js";
import { flowOf, type Place } from "./flow.js";
import { findInjections, type Injection } from "./injections.js";
import { stepsOf, type Workflow } from "./model.js";
import { readWorkflow } from "./read.js";
import { passedThrough, type Taint } from "./taint.js";

/** Untrusted text given to an action or a reusable workflow of the same repository. */
export interface Argument extends Place {
  /** The files that the callee may be. */
  callees: string[];
  input: string;
  taint: Taint;
  line: number;
}

export async function untrustedArguments(workflow: Workflow): Promise<Argument[]> {
  const places: Place[] = [...workflow.jobs.map((job) => ({ job })), ...stepsOf(workflow)];
  const calls = places.filter(({ job, step }) => (step ?? job).uses?.kind === "local");
  if (calls.length === 0) return [];

  const flow = await flowOf(workflow);
  return calls.flatMap((place) => {
    const { uses, inputs } = place.step ?? place.job;
    const names = place.step ? ["action.yml", "action.yaml"] : [""];
    const callees = names.map((name) => posix.join(uses?.name ?? "", name));
    return [...inputs].flatMap(([input, { text = "", line }]) =>
      flow.inText(text, place).map((taint) => ({ ...place, callees, input, taint, line })),
    );
  });
}

/** Follows arguments one call deep. */
export async function injectionsThroughCalls(
  workflow: Workflow,
  reader: ChangeReader,
  side: Side,
): Promise<Injection[]> {
  const given = (await untrustedArguments(workflow)).filter(({ taint }) => !taint.input);
  const inside = new Map<string, Promise<Injection[]>>();
  const read = async (path: string) =>
    findIfReadable(await reader.read(side, path), async (callee: Document) =>
      findInjections(await readWorkflow(callee)),
    );

  const found = given.flatMap(({ callees, input, taint, line, job, step }) =>
    callees.map(async (path): Promise<Injection[]> => {
      if (!inside.has(path)) inside.set(path, read(path));
      const sink = (await inside.get(path))?.find((injection) => injection.taint.input === input);
      if (!sink) return [];
      const traced = passedThrough([taint], {
        path,
        line: sink.line,
        note: "Run as part of a script.",
      });
      const { isJavaScript } = sink;
      return traced.map((item) => ({
        job,
        step,
        taint: item,
        way: "passed",
        by: code(path),
        isJavaScript,
        line,
      }));
    }),
  );
  return (await Promise.all(found)).flat();
}
