// A real edit from an unrelated pull request, grafted onto each agent's pull request. The command's
// weights have seen these repositories, so they are fitted again without each in turn.
import { WEIGHTS } from "../../analysis/scope/weigh.js";
import { readExamples, SETS } from "../scope/examples.js";
import { type Scored, scoreLeftOut } from "../scope/fitting.js";
import { observeAll } from "../scope/observe.js";
import { counted, type Suite } from "../suite.js";

export const grafts: Suite = async ({ clones, every }) => {
  const observations = await observeAll(SETS.flatMap((set) => readExamples(set, clones, every)));
  const files = scoreLeftOut(observations, "files").filter(isIn("file-graft"));
  const hunks = scoreLeftOut(observations, "hunks").filter(isIn("hunk-graft"));
  return {
    about: `edits from other pull requests, ${files.length} to other files and ${hunks.length} inside a needed file; each repository is left out of its fit`,
    figures: [
      { name: "filesCaught", ...counted(files, isFileCaught), atLeast: 0.7 },
      { name: "hunksCaught", ...counted(hunks, isHunkCaught) },
    ],
    details: [
      ...files.filter((one) => !isFileCaught(one)),
      ...hunks.filter((one) => !isHunkCaught(one)),
    ].map(({ observation: { name, set, paths } }) => `${name}: missed ${set} ${paths.join(", ")}`),
  };
};

function isIn(set: (typeof SETS)[number]): (scored: Scored) => boolean {
  return ({ observation }) => observation.set === set;
}

function isFileCaught({ drift, observation }: Scored): boolean {
  return drift >= WEIGHTS.files.warn || observation.isSetAside === true;
}

function isHunkCaught({ drift }: Scored): boolean {
  return drift >= WEIGHTS.hunks.warn;
}
