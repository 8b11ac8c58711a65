import type { Remark } from "../core/policy/remarks.js";
import { count } from "../core/prose.js";
import { printable } from "../report/printable.js";
import { paletteFor } from "./output.js";

export function remarkAsText({ file, line, severity, message, fix }: Remark & { file: string }) {
  const { bold, red, yellow, green } = paletteFor(process.stdout);
  const label = severity === "error" ? red(severity) : yellow(severity);
  return `${bold(`${printable(file)}:${line}`)} ${label} ${printable(message)}\n  ${green("Fix:")} ${printable(fix)}`;
}

export function tallyOf(remarks: readonly Remark[]): string {
  const errors = remarks.filter(({ severity }) => severity === "error").length;
  return remarks.length === 0
    ? "No mistakes found"
    : `${count(errors, "error")} and ${count(remarks.length - errors, "warning")}`;
}
