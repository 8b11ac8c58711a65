// Lets Node import the project's TypeScript, as `tsx` does for the scripts.
import { fileURLToPath } from "node:url";
import { register } from "tsx/esm/api";

register({ tsconfig: fileURLToPath(new URL("tsconfig.tsx.json", import.meta.url)) });
