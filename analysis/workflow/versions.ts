import type { ActionReference, Workflow } from "./model.js";

export function isPinned({ ref }: ActionReference): boolean {
  return /^(?:[0-9a-f]{40}|sha256:[0-9a-f]{64})$/i.test(ref);
}

/** `v1.2` as `[1, 2]`. Null for a branch or a commit. */
export function versionIn(text: string): number[] | null {
  const numbers = /^v?(\d{1,5}(?:\.\d{1,9}){0,2})(?:-[\w.]+)?$/.exec(text.trim())?.[1];
  return numbers?.split(".").map(Number) ?? null;
}

/** A short tag such as `v1` follows the newest release under it, so it is not below `1.0.74`. */
export function isBelow(version: number[] | null, limit: string): boolean {
  const parts = versionIn(limit) ?? [];
  const difference = version
    ?.map((part, index) => part - (parts[index] ?? 0))
    .find((step) => step !== 0);
  return (difference ?? 0) < 0;
}

export function versionOf({ document }: Workflow, reference: ActionReference): number[] | null {
  if (!isPinned(reference)) return versionIn(reference.ref);
  const { end } = reference.node.span;
  const comment = /^[ \t]*#[^\n]*?(v?\d[\d.]*)/.exec(document.text.slice(end, end + 120));
  return versionIn(comment?.[1] ?? "");
}

/** The actions, images and reusable workflows from outside the repository. */
export function outsideReferences({ jobs }: Workflow): ActionReference[] {
  return jobs
    .flatMap((job) => [job.uses, ...job.steps.map(({ uses }) => uses)])
    .filter(
      (reference): reference is ActionReference => reference !== null && reference.kind !== "local",
    );
}
