import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { timeNode } from "../command.js";

const ESLINT = fileURLToPath(new URL("bin/eslint.js", import.meta.resolve("eslint/package.json")));
const COULD_NOT_RUN = 2;
const CONFIG = `
  import security from ${JSON.stringify(import.meta.resolve("eslint-plugin-security"))};
  import parser from ${JSON.stringify(import.meta.resolve("@typescript-eslint/parser"))};
  export default [{
    ...security.configs.recommended,
    files: ["files/*.{js,cjs,mjs,jsx,ts,cts,mts,tsx}"],
    languageOptions: { parser },
  }];`;

/**
 * Times the ESLint command with the security plugin. The copies lose their names and their inline
 * settings, so that nothing in a pull request is taken for configuration.
 */
export async function timeEslint(files: Map<string, Uint8Array>, scratch: string): Promise<number> {
  const folder = mkdtempSync(join(scratch, "eslint-"));
  mkdirSync(join(folder, "files"));
  writeFileSync(join(folder, "config.mjs"), CONFIG);
  const copies = [...files].map(([path, content], index) => {
    const copy = `files/${index}${extname(path).toLowerCase()}`;
    writeFileSync(join(folder, copy), content);
    return copy;
  });

  const flags = ["--config", "config.mjs", "--no-inline-config", "--format", "json"];
  const { status, stderr, ms } = await timeNode([ESLINT, ...flags, ...copies], { cwd: folder });
  rmSync(folder, { recursive: true });
  if (status === COULD_NOT_RUN) throw new Error(`ESLint could not run: ${stderr}`);
  return ms;
}
