// For what leaves outside a review's result: errors, logs, and rows of the App's store.
import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import { findSecretsWith } from "../analysis/secrets/scan.js";
import { mapTexts, searchableTextOf } from "../core/engine/redact.js";
import { maskerOf } from "../core/masks.js";

/** A text or plain data, with the secrets in it masked. */
export function masked<Value>(value: Value): Value {
  const secrets = findSecretsWith(rules, searchableTextOf(value));
  return secrets.length === 0 ? value : mapTexts(value, maskerOf(secrets));
}
