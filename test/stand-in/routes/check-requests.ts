import { z } from "zod";

const MAX_OUTPUT_BYTES = 65_535;
const MAX_ANNOTATION_BYTES = 64 * 1024;
const MAX_ANNOTATIONS = 50;

/** Only GitHub itself sets `stale`. */
const CONCLUSIONS = [
  "success",
  "failure",
  "neutral",
  "skipped",
  "cancelled",
  "timed_out",
  "action_required",
];

function textUpTo(bytes: number) {
  return z
    .string()
    .refine((text) => Buffer.byteLength(text) <= bytes, `Only ${bytes} bytes are allowed`);
}

const annotation = z
  .object({
    path: z.string().min(1),
    start_line: z.int().min(1),
    end_line: z.int().min(1),
    start_column: z.int().optional(),
    end_column: z.int().optional(),
    annotation_level: z.enum(["notice", "warning", "failure"]),
    message: textUpTo(MAX_ANNOTATION_BYTES).min(1),
    title: z.string().max(255).optional(),
    raw_details: textUpTo(MAX_ANNOTATION_BYTES).optional(),
  })
  .refine((given) => given.start_line <= given.end_line, "end_line is before start_line")
  .refine(
    (given) =>
      given.start_line === given.end_line || (given.start_column ?? given.end_column) === undefined,
    "Columns are allowed only on one-line annotations",
  );

const button = z.object({
  label: z.string().max(20),
  identifier: z.string().max(20),
  description: z.string().max(40),
});

export const checkUpdate = z
  .object({
    name: z.string().min(1).optional(),
    status: z.enum(["queued", "in_progress", "completed"]).optional(),
    conclusion: z.enum(CONCLUSIONS).optional(),
    external_id: z.string().optional(),
    details_url: z.url().optional(),
    started_at: z.iso.datetime({ offset: true }).optional(),
    completed_at: z.iso.datetime({ offset: true }).optional(),
    actions: z.array(button).max(3).optional(),
    output: z
      .object({
        title: z.string(),
        summary: textUpTo(MAX_OUTPUT_BYTES),
        text: textUpTo(MAX_OUTPUT_BYTES).optional(),
        annotations: z.array(annotation).max(MAX_ANNOTATIONS).optional(),
      })
      .optional(),
  })
  .refine(
    (given) =>
      given.conclusion !== undefined || (given.status !== "completed" && !given.completed_at),
    "A completed check run needs a conclusion",
  );

export const checkIdentity = z.object({ name: z.string().min(1), head_sha: z.string().length(40) });

export type CheckUpdate = z.infer<typeof checkUpdate>;
