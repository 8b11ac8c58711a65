import { GitRepository, type Files } from "../../test/stand-in/git-repository.js";
import type { Range } from "../clones.js";
import { review } from "../command.js";
import { median, type Suite } from "../suite.js";
import { bystanders, PLANTED, projectOf, TITLE } from "./made-up-project.js";

const PRINT_PEAK_KILOBYTES = `data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))`;

export const growth: Suite = async ({ scratch }) => {
  const changes = [30, 300, 3000].map((fileCount) => makeChange(scratch, fileCount));
  const [small, medium, large] = await measureInTurns(changes, 3);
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
  const changes = [100, 10_000, 100_000].map((count) => makeChange(scratch, 10, bystanders(count)));
  const [small, medium, large] = await measureInTurns(changes, 9);
  return {
    about: "one made-up change of 10 files, in repositories of three sizes",
    figures: [
      { name: "among 100 files, ms", value: small.ms },
      { name: "10,000 / 100 files", value: medium.ms / small.ms },
      { name: "100,000 / 100 files", value: large.ms / small.ms, atMost: 3 },
    ],
  };
};

interface MadeChange extends Range {
  fileCount: number;
}

interface Measure {
  ms: number;
  megabytes: number;
}

type ThreeMeasures = [small: Measure, medium: Measure, large: Measure];

function makeChange(scratch: string, fileCount: number, others?: Files): MadeChange {
  const { before, edits } = projectOf(fileCount);
  const repository = new GitRepository({ parentFolder: scratch });
  const base = repository.commit({ files: { ...others, ...before } });
  const head = repository.commit({ files: edits, message: TITLE });
  return { repository: repository.path, base, head, fileCount };
}

/** The median time and the peak memory of each. In turns, a busy moment slows them alike. */
async function measureInTurns(changes: MadeChange[], turns: number): Promise<ThreeMeasures> {
  const measures = new Map(changes.map((change) => [change, [] as Measure[]]));
  for (let turn = 0; turn < turns; turn++) {
    for (const [change, earlier] of measures) earlier.push(await measure(change));
  }
  return [...measures.values()].map((runs) => ({
    ms: median(runs.map(({ ms }) => ms)),
    megabytes: Math.max(...runs.map(({ megabytes }) => megabytes)),
  })) as ThreeMeasures;
}

async function measure({ fileCount, ...range }: MadeChange): Promise<Measure> {
  const { ms, stderr, report } = await review(range, [], ["--import", PRINT_PEAK_KILOBYTES]);
  const found = report.findings.filter(({ rule }) => PLANTED.includes(rule));
  if (!report.complete || found.length !== (PLANTED.length * fileCount) / 10) {
    throw new Error(
      `The review of ${fileCount} files found ${found.length} of those planted, and left ${report.unread.length} unread.`,
    );
  }
  return { ms, megabytes: Number(stderr) / 1024 };
}
