let areTaken = true;

/**
 * Marks a cheap test that spares costly work and must never change a finding. Each rule's examples
 * are also reviewed with all such work done.
 */
export function maySkip(isPointless: boolean): boolean {
  return isPointless && areTaken;
}

/** For tests, one at a time. */
export async function withoutShortcuts<Result>(work: () => Promise<Result>): Promise<Result> {
  areTaken = false;
  try {
    return await work();
  } finally {
    areTaken = true;
  }
}
