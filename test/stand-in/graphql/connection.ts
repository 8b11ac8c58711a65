/** An error that GitHub reports with a `type`, beside whatever data it could still resolve. */
export class TypedError extends Error {
  constructor(
    readonly type: string,
    message: string,
  ) {
    super(message);
  }
}

export interface PageArguments {
  first?: number | null;
  last?: number | null;
  after?: string | null;
  before?: string | null;
}

const MAX_PAGE_SIZE = 100;

function cursorAt(index: number): string {
  return Buffer.from(`cursor:${index}`).toString("base64");
}

function indexOf(cursor: string): number {
  const index = /^cursor:(\d+)$/.exec(Buffer.from(cursor, "base64").toString())?.[1];
  if (index === undefined) {
    throw new TypedError("INVALID_CURSOR_ARGUMENTS", `${cursor} is not a valid cursor.`);
  }
  return Number(index);
}

export function connection<Item>(
  items: Item[],
  { first, last, after, before }: PageArguments,
  toNode: (item: Item) => object,
) {
  const size = first ?? last ?? undefined;
  if (size !== undefined && (size < 1 || size > MAX_PAGE_SIZE)) {
    const message = `Requesting ${size} records is outside the limit of 1 to ${MAX_PAGE_SIZE}.`;
    throw new TypedError("EXCESSIVE_PAGINATION", message);
  }
  if (first && last) {
    throw new TypedError("INVALID_PAGINATION", "Passing both `first` and `last` is not supported.");
  }
  let start = after ? indexOf(after) + 1 : 0;
  let end = before ? indexOf(before) : items.length;
  if (first) end = Math.min(end, start + first);
  if (last) start = Math.max(start, end - last);

  return {
    totalCount: items.length,
    pageInfo: {
      hasNextPage: end < items.length,
      hasPreviousPage: start > 0,
      startCursor: start < end ? cursorAt(start) : null,
      endCursor: start < end ? cursorAt(end - 1) : null,
    },
    // A query for `totalCount` alone needs no page size.
    nodes: () => {
      if (size === undefined) {
        const message = "You must provide a `first` or `last` value to paginate a connection.";
        throw new TypedError("MISSING_PAGINATION_BOUNDARIES", message);
      }
      return items.slice(start, end).map((item) => toNode(item));
    },
  };
}
