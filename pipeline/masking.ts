import { findSecrets } from "../analysis/secrets/scan.js";
import { maskerFor } from "../core/engine/redact.js";

/** For text that no review has masked, such as an error's. */
export async function masked(text: string): Promise<string> {
  return (await maskerFor([text], findSecrets))(text);
}
