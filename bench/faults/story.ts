// What happens to each pull request, and what must stand on it at the end.
import { readMarker } from "../../github/publish/markers.js";
import type {
  GitHub,
  IssueComment,
  PullRequest,
  Repository,
  WebhookEvent,
} from "../../test/stand-in/index.js";
import type { Random } from "./random.js";

const INSTALLATIONS = 10;
const POLICY = "mode: enforce\nscope:\n  forbid: [infra/**]\n";
const FORBIDDEN = "infra/queue.yml";

export function createRepositories(github: GitHub): Repository[] {
  return Array.from({ length: INSTALLATIONS }, (_, index) =>
    github.createRepository({
      owner: `owner-${index}`,
      private: true,
      files: { ".github/remit.yml": POLICY },
      collaborators: { writer: "write" },
    }),
  );
}

export class Story {
  readonly pull: PullRequest;
  readonly commands: IssueComment[] = [];
  /** The head edits a forbidden file, always in the same way, so that a decision on it holds. */
  private isFlagged: boolean;
  private isAccepted = false;
  private steps = 0;

  constructor(
    private readonly github: GitHub,
    repository: Repository,
    private readonly random: Random,
  ) {
    this.isFlagged = random.percent(60);
    const files = this.filesOf(repository.issues.length + 1);
    this.pull = repository.openPull({ title: "Tune the queue", files });
  }

  get expectedConclusion(): string {
    return this.isFlagged && !this.isAccepted ? "failure" : "success";
  }

  /** Something happens on GitHub. Gives the event that tells of it. */
  advance(): WebhookEvent {
    const { pull, random } = this;
    const { events } = this.github;
    this.steps += 1;

    const id = this.shownFindingId();
    if (id !== undefined && random.percent(65)) {
      const command = this.isAccepted ? `reopen ${id}` : `accept ${id} Agreed with the team`;
      const comment = pull.comment("writer", `/remit ${command}`);
      this.commands.push(comment);
      this.isAccepted = !this.isAccepted;
      return events.issueComment(comment);
    }
    if (random.percent(20)) {
      pull.edit({ title: `Tune the queue, take ${this.steps}` });
      return events.pullRequest(pull, "edited");
    }
    if (random.percent(40)) {
      this.isFlagged = random.percent(60);
      pull.forcePush({ files: this.filesOf(pull.number) });
    } else {
      pull.push({ files: this.filesOf(pull.number) });
    }
    return events.pullRequest(pull, "synchronize");
  }

  /** A maintainer can name a finding only once Remit has reported it on the present head. */
  private shownFindingId(): string | undefined {
    const { pull } = this;
    if (!this.isFlagged || pull.repository.checkRuns(pull.headSha).length === 0) return undefined;
    return pull.reviewComments.flatMap(({ body }) => readMarker("inline", body)?.ids ?? [])[0];
  }

  private filesOf(number: number) {
    const notes = { "notes.txt": `Change ${number}, step ${this.steps}.\n` };
    return this.isFlagged ? { ...notes, [FORBIDDEN]: "replicas: 4\n" } : notes;
  }
}
