import { type GitHub, isServerFailure } from "./client.js";

/** Each try that runs out of time costs ten seconds, so a batch shrinks by more than half. */
const SHRINK_FACTOR = 4;

/** This many items that fail even alone are taken for an outage, and the rest are not asked for. */
const MOST_FAILED_ITEMS = 2;

export interface BatchQuery<Item, Data, Answer> {
  requestFor(items: Item[]): { query: string; variables: object };
  /** One for each item, in order. */
  answersIn(data: Data, items: Item[]): Answer[];
}

/**
 * Asks for all the items in one query, and where GitHub does not finish it, in smaller ones.
 * An item that could not be had gets the error in place of an answer.
 */
export async function queryBatch<Item, Data, Answer>(
  github: GitHub,
  items: readonly Item[],
  batch: BatchQuery<Item, Data, Answer>,
): Promise<(Answer | Error)[]> {
  const answers: (Answer | Error)[] = [];
  let size = items.length;
  let failedItems = 0;

  while (answers.length < items.length) {
    const part = items.slice(answers.length, answers.length + size);
    const { query, variables } = batch.requestFor(part);
    const isSplittable = part.length > 1;
    try {
      const data = await github.query<Data>(query, variables, { isSplittable });
      answers.push(...batch.answersIn(data, part));
    } catch (error) {
      if (!isServerFailure(error)) throw error;
      if (isSplittable) {
        size = Math.ceil(part.length / SHRINK_FACTOR);
        continue;
      }
      failedItems += 1;
      if (failedItems === MOST_FAILED_ITEMS)
        return [...answers, ...items.slice(answers.length).map(() => error)];
      answers.push(error);
      // That item may be all that was wrong with the larger batches.
      size = items.length;
    }
  }
  return answers;
}

/** For a caller that has no use for only some of the answers. */
export function allAnswered<Answer>(answers: (Answer | Error)[]): Answer[] {
  return answers.map((answer) => {
    if (answer instanceof Error) throw answer;
    return answer;
  });
}
