import { homedir } from "node:os";
import { join } from "node:path";
import { RemitError } from "../../core/errors.js";

/** An OpenAI-compatible endpoint. Only the operator's environment names one, never a repository. */
export interface ModelSettings {
  /** The part before `/chat/completions`. */
  url: string;
  name: string;
  key: string | null;
  cacheFolder: string;
}

export function readModelSettings(
  environment: Record<string, string | undefined>,
): ModelSettings | undefined {
  const {
    REMIT_MODEL_URL: url,
    REMIT_MODEL_NAME: name,
    REMIT_MODEL_KEY: key,
    REMIT_MODEL_CACHE: cache,
  } = environment;
  if (!url) return undefined;
  if (!/^https?:$/.test(URL.parse(url)?.protocol ?? "")) {
    throw new RemitError(
      "REMIT_MODEL_URL is not an HTTP address.",
      "Give the part before /chat/completions, or unset it.",
    );
  }
  if (!name)
    throw new RemitError(
      "REMIT_MODEL_URL is set without REMIT_MODEL_NAME.",
      "Name the model that the endpoint should use.",
    );
  return {
    url: url.replace(/\/$/, ""),
    name,
    key: key || null,
    cacheFolder: cache || join(homedir(), ".cache", "remit", "opinions"),
  };
}
