import { ChangeFiles } from "../../core/engine/change-files.js";
import { FileStore } from "../../core/file-store.js";
import { projectOf } from "../../analysis/project/index.js";
import { memoryChange, type SampleFiles } from "./memory-change.js";

/** The index of both sides of a change in memory. */
export async function sampleProject(sample: SampleFiles) {
  const { change, source } = memoryChange(sample);
  const reader = new ChangeFiles(change, new FileStore(source));
  const [base, head] = await Promise.all([projectOf(reader, "base"), projectOf(reader, "head")]);
  return { base, head, reader, source };
}
