import { declaresDependencies } from "../../analysis/ecosystems/manifests.js";
import { judgeManifest, type NewDependency } from "../../analysis/scope/dependencies.js";
import type { Flag } from "../../core/finding.js";
import { code } from "../../core/prose.js";
import type { ChangeRule } from "../../core/rule.js";
import { surveyOf, undeclaredFiles } from "./drift.js";

export const unrequestedDependency: ChangeRule = {
  id: "scope/unrequested-dependency",
  title: "New dependency that the task does not call for",
  level: "warn",
  fix: "Remove the dependency, or propose it in a pull request of its own.",
  async checkChange(context) {
    const open = [...undeclaredFiles(context)].filter(
      ({ path }) => declaresDependencies(path) && !context.roles.is(path, "fixture"),
    );
    if (!context.scope.checked || open.length === 0) return [];
    const survey = await surveyOf(context);
    const explained = survey.edits.filter(
      (_, index) => context.scope.files[index]?.status !== "unexplained",
    );
    const flags = survey.edits
      .filter(({ file }) => open.includes(file))
      .map((manifest) =>
        context.attempt(manifest.path, async () => {
          const { added } = await judgeManifest(manifest, survey, explained);
          return added.filter((one) => !one.isCalledFor).map((one) => flagOf(manifest.path, one));
        }),
      );
    return (await Promise.all(flags)).flat();
  },
};

function flagOf(path: string, { dependency, user }: NewDependency): Flag {
  const why = user
    ? "though the task rules out new ones"
    : "which the task does not ask for and none of its files uses";
  return {
    path,
    line: dependency.line,
    message: `Adds the dependency ${code(dependency.name)}, ${why}.`,
    content: dependency.name,
    ceiling: "review",
    group: {
      key: `scope:dependencies:${path}`,
      message: `Also adds dependencies to ${code(path)} that the task does not call for.`,
    },
  };
}
