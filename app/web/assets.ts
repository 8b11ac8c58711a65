import { createHash } from "node:crypto";
import { BASE_STYLE } from "./style/base.js";
import { CHART_STYLE } from "./style/charts.js";
import { PULL_STYLE } from "./style/pull.js";
import { QUEUE_STYLE } from "./style/queue.js";

/** The path changes with the content, so browsers may keep it for good. */
function asset(extension: string, type: string, body: string) {
  const hash = createHash("sha256").update(body).digest("hex").slice(0, 12);
  return { path: `/assets/remit-${hash}.${extension}`, type, body };
}

export const STYLESHEET = asset(
  "css",
  "text/css; charset=utf-8",
  [BASE_STYLE, QUEUE_STYLE, PULL_STYLE, CHART_STYLE].join(""),
);

export const LOGO = asset(
  "svg",
  "image/svg+xml",
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">
  <rect width="24" height="24" rx="6" fill="#2a6fb0"/>
  <path d="M9 6.5H6v11h3m6-11h3v11h-3" fill="none" stroke="#fff" stroke-width="2" stroke-linejoin="round"/>
  <circle cx="12" cy="12" r="2" fill="#fff"/>
</svg>`,
);
