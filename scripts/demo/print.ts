import colours from "picocolors";
import type { PullRequest } from "../../test/stand-in/index.js";

export function printHeading(text: string): void {
  console.log(`\n${colours.bold(colours.inverse(` ${text} `))}`);
}

/** What stands on a pull request in the stand-in, as a reader would find it, with folds closed. */
export function printPosted(pull: PullRequest): void {
  const check = pull.repository.checkRuns(pull.headSha).at(-1);
  if (!check) throw new Error(`Remit posted no check on #${pull.number}.`);
  console.log(
    `\n${colours.bold("Check")}  ${check.conclusion ?? check.status}: ${check.title ?? ""}`,
  );
  if (pull.labels.size > 0) console.log(`${colours.bold("Labels")} ${[...pull.labels].join(", ")}`);

  const byRemit = ({ author }: { author: { type: string } }) => author.type === "Bot";
  const [summary] = pull.comments.filter(byRemit);
  if (summary) printComment("Summary comment", summary.body);
  else console.log(colours.dim("No comment: nothing needs a decision."));
  for (const { anchor, body } of pull.reviewComments.filter(byRemit)) {
    printComment(`Comment on ${anchor.path}:${anchor.line}`, body);
  }
}

function printComment(title: string, body: string): void {
  const visible = body
    .replace(/^<!--.*-->\n/, "")
    .replace(/<details><summary>(.*?)<\/summary>.*?<\/details>\n*/gs, "▸ $1\n");
  console.log(`\n${colours.bold(title)}`);
  for (const line of visible.trimEnd().split("\n"))
    console.log(`${colours.dim("│")} ${line}`.trimEnd());
}
