import { mkdir, writeFile } from "node:fs/promises";
import { generatedPages } from "./docs.js";

for (const { file, text } of await generatedPages()) {
  await mkdir(new URL(".", file), { recursive: true });
  await writeFile(file, text);
}
