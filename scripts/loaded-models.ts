import type { Plugin } from "esbuild";
import { pathToFileURL } from "node:url";

/** Bundles each language's models as JSON, so that only the build reads and validates their YAML. */
export const loadedModels: Plugin = {
  name: "loaded-models",
  setup(build) {
    build.onLoad({ filter: /languages.[^/\\]+.models.index\.ts$/ }, async ({ path }) => {
      const models = (await import(pathToFileURL(path).href)) as { default: unknown };
      const json = JSON.stringify(models.default);
      return { contents: `export default JSON.parse(${JSON.stringify(json)});` };
    });
  },
};
