import { GitRepository, type Files } from "../../test/stand-in/git-repository.js";
import { review } from "../command.js";
import { median, type Suite } from "../suite.js";
import { bystanders, PLANTED, projectOf, TITLE } from "./made-up-project.js";

const PRINT_PEAK_KILOBYTES = `data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))`;

export const growth: Suite = async ({ scratch }) => {
  const small = await measure(scratch, 30, { runs: 5 });
  const medium = await measure(scratch, 300, { runs: 3 });
  const large = await measure(scratch, 3000, { runs: 1 });
  return {
    about:
      "made-up changes to TypeScript, tests, Python, shell and Markdown, with two findings in every ten files",
    figures: [
      { name: "30 files, ms", value: small.ms },
      { name: "300 files, ms", value: medium.ms },
      { name: "3,000 files, ms", value: large.ms },
      { name: "300 / 30 files", value: medium.ms / small.ms, atMost: 10 },
      { name: "3,000 / 300 files", value: large.ms / medium.ms, atMost: 10 },
      { name: "3,000 files, peak MB", value: large.megabytes, atMost: 1000 },
    ],
  };
};

export const size: Suite = async ({ scratch }) => {
  const among = async (count: number) =>
    (await measure(scratch, 10, { runs: 7, others: bystanders(count) })).ms;
  const [small, medium, large] = [await among(100), await among(10_000), await among(100_000)];
  return {
    about: "one made-up change of 10 files, in repositories of three sizes",
    figures: [
      { name: "among 100 files, ms", value: small },
      { name: "10,000 / 100 files", value: medium / small, atMost: 1.25 },
      { name: "100,000 / 100 files", value: large / small, atMost: 2 },
    ],
  };
};

async function measure(
  scratch: string,
  fileCount: number,
  { runs, others }: { runs: number; others?: Files },
) {
  const { before, edits } = projectOf(fileCount);
  const repository = new GitRepository({ parentFolder: scratch });
  const base = repository.commit({ files: { ...others, ...before } });
  const head = repository.commit({ files: edits, message: TITLE });

  const results = [];
  for (let run = 0; run < runs; run++) {
    const range = { repository: repository.path, base, head };
    const { ms, stderr, report } = await review(range, [], ["--import", PRINT_PEAK_KILOBYTES]);
    const found = report.findings.filter(({ rule }) => PLANTED.includes(rule));
    if (!report.complete || found.length !== (PLANTED.length * fileCount) / 10) {
      throw new Error(
        `The review of ${fileCount} files found ${found.length} of those planted, and left ${report.unread.length} unread.`,
      );
    }
    results.push({ ms, megabytes: Number(stderr) / 1024 });
  }
  return {
    ms: median(results.map(({ ms }) => ms)),
    megabytes: Math.max(...results.map(({ megabytes }) => megabytes)),
  };
}
