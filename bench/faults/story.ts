// What happens to each pull request, and what must stand on it at the end.
import { readMarker } from "../../github/publish/markers.js";
import { isClosed } from "../../report/ledger.js";
import type {
  GitHub,
  IssueComment,
  PullRequest,
  Repository,
  WebhookEvent,
} from "../../test/stand-in/index.js";
import { BASE_FILES, type Change, FORBIDDEN_EDIT, REMOVED_EXPORT } from "./changes.js";
import type { Random } from "./random.js";

const INSTALLATIONS = 10;
const AGENT = { name: "Claude", email: "noreply@anthropic.com" };
const POLICY = `mode: enforce
scope: { forbid: [infra/**] }
rules: { integrity/broken-reference: block }
agents: { approvals: 1 }
`;

export function createRepositories(github: GitHub): Repository[] {
  return Array.from({ length: INSTALLATIONS }, (_, index) =>
    github.createRepository({
      owner: `owner-${index}`,
      private: true,
      files: { ".github/remit.yml": POLICY, ...BASE_FILES },
      collaborators: { writer: "write" },
    }),
  );
}

export interface Opening {
  change: Change;
  isFlagged: boolean;
  /** An agent's pull request needs an approval, and leaves a record when it is merged. */
  isByAgent: boolean;
}

export function randomOpening(random: Random): Opening {
  return {
    change: random.pick([FORBIDDEN_EDIT, REMOVED_EXPORT]),
    isFlagged: random.percent(60),
    isByAgent: random.percent(50),
  };
}

export class Story {
  readonly pull: PullRequest;
  readonly commands: IssueComment[] = [];
  private isFlagged: boolean;
  private isAccepted = false;
  /** The approval that stands on the present head. */
  private approval: PullRequest["reviews"][number] | null = null;
  private steps = 0;

  constructor(
    private readonly github: GitHub,
    repository: Repository,
    private readonly opening: Opening,
  ) {
    this.isFlagged = opening.isFlagged;
    const commits = [this.commitOf(repository.issues.length + 1)];
    this.pull = repository.openPull({ title: "Update", commits });
  }

  get expectedConclusion(): string {
    const lacksApproval = this.opening.isByAgent && !this.approval;
    return (this.isFlagged && !this.isAccepted) || lacksApproval ? "failure" : "success";
  }

  /** Something happens on GitHub. Gives the event that tells of it. */
  advance(random: Random): WebhookEvent {
    this.steps += 1;
    const id = this.shownFindingId();
    if (id !== undefined && random.percent(55)) return this.decideOn(id);
    if (this.isFitToMerge() && random.percent(60)) return this.merge();
    if (this.opening.isByAgent && random.percent(60)) return this.review();
    return random.percent(20) ? this.retitle() : this.push(random);
  }

  /** Approves the head, or dismisses the approval that it has. */
  review(): WebhookEvent {
    const { pull, approval } = this;
    const review = approval ?? pull.addReview("writer", { state: "APPROVED" });
    if (approval) approval.state = "DISMISSED";
    this.approval = approval ? null : review;
    return this.github.events.pullRequestReview(pull, review);
  }

  merge(): WebhookEvent {
    this.pull.merge();
    return this.github.events.pullRequest(this.pull, "closed");
  }

  private decideOn(id: string): WebhookEvent {
    const command = this.isAccepted ? `reopen ${id}` : `accept ${id} Agreed with the team`;
    const comment = this.pull.comment("writer", `/remit ${command}`);
    this.commands.push(comment);
    this.isAccepted = !this.isAccepted;
    return this.github.events.issueComment(comment);
  }

  private retitle(): WebhookEvent {
    this.pull.edit({ title: `Update ${this.steps}` });
    return this.github.events.pullRequest(this.pull, "edited");
  }

  private push(random: Random): WebhookEvent {
    const { pull } = this;
    if (random.percent(40)) {
      this.isFlagged = random.percent(60);
      pull.forcePush(this.commitOf(pull.number));
    } else {
      pull.push(this.commitOf(pull.number));
    }
    this.approval = null;
    return this.github.events.pullRequest(pull, "synchronize");
  }

  /** Only notes are merged, so that the base keeps what the other stories depend on. */
  private isFitToMerge(): boolean {
    return this.approval !== null && this.opening.change === FORBIDDEN_EDIT && !this.isFlagged;
  }

  /** A maintainer can name a finding only once Remit has reported it on the present head. */
  private shownFindingId(): string | undefined {
    const { pull } = this;
    const ledger = pull.comments.flatMap(({ body }) => readMarker("summary", body) ?? [])[0];
    if (!this.isFlagged || ledger?.head !== pull.headSha) return undefined;
    const entry = ledger.entries.find((one) => this.isAccepted || !isClosed(one));
    return entry?.digest.slice(0, 8);
  }

  private commitOf(number: number) {
    const { change, isByAgent } = this.opening;
    const files = {
      [`notes/${number}.txt`]: `Step ${this.steps}.\n`,
      ...(this.isFlagged ? change.flagged : change.clean),
    };
    return { files, ...(isByAgent && { author: AGENT }) };
  }
}
