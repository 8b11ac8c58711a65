/** How far a review or a replay is. It holds no text from the change. */
export type Progress =
  | { step: "reading" | "scope" | "brief" }
  | { step: "files" | "rules" | "changes"; done: number; total: number };

export type OnProgress = (progress: Progress) => void;
