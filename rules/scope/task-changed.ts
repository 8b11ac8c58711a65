import { WHOLE_CHANGE } from "../../core/result.js";
import type { ChangeRule } from "../../core/rule.js";

export const taskChanged: ChangeRule = {
  id: "scope/task-changed",
  title: "Task changed after work began",
  level: "review",
  fix: "Put the task back as it was. If the change is wanted, a maintainer accepts it and widens the scope with `/remit scope add`.",
  checkChange: ({ task }) =>
    task.changes.map(({ message, isBinding }) => ({
      path: WHOLE_CHANGE,
      line: null,
      content: message,
      message: `${message} No maintainer other than the author made this change, so the task as first seen still counts.`,
      ...(isBinding ? { level: "block" } : { ceiling: "review" }),
    })),
};
