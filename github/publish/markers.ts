import * as z from "zod/mini";
import { ledgerSchema } from "../../report/ledger.js";

/**
 * What Remit keeps in its own comments, in a hidden first line. Comments outlive releases, so
 * these shapes may only gain optional keys.
 */
const SCHEMAS = {
  summary: ledgerSchema,
  inline: z.object({
    matter: z.string(),
    /** The digest of the finding on whose line the comment sits. */
    anchor: z.string(),
    /** The ids of all the findings that it is about. */
    ids: z.array(z.string()),
    isClosed: z.boolean(),
  }),
  /** A line of help, and the comment or person that it answers. */
  reply: z.object({ to: z.string() }),
};

type Kind = keyof typeof SCHEMAS;
export type Marker<Of extends Kind> = z.infer<(typeof SCHEMAS)[Of]>;

export function markerLine<Of extends Kind>(kind: Of, data: Marker<Of>): string {
  // Base64 holds no `--` or `>`, so nothing in the data can end the comment.
  return `<!-- remit:${kind}:1 ${Buffer.from(JSON.stringify(data)).toString("base64")} -->\n`;
}

export function hasMarker(kind: Kind, body: string): boolean {
  return body.startsWith(`<!-- remit:${kind}:`);
}

export function hasAnyMarker(body: string): boolean {
  return body.startsWith("<!-- remit:");
}

/** Only the first line counts: further down, a comment may quote a pull request's text. */
export function readMarker<Of extends Kind>(kind: Of, body: string): Marker<Of> | null {
  const encoded = new RegExp(`^<!-- remit:${kind}:1 ([\\w+/=]+) -->`).exec(body)?.[1];
  try {
    return SCHEMAS[kind].parse(
      JSON.parse(Buffer.from(encoded ?? "", "base64").toString()),
    ) as Marker<Of>;
  } catch {
    return null;
  }
}
