import type { Account, Who } from "./accounts.js";
import { Comment, Post } from "./post.js";
import type { Repository } from "./repository.js";

export interface IssueOptions {
  author?: Who;
  title?: string;
  body?: string;
}

export interface IssueEdit {
  /** Defaults to the author. */
  editor?: Who;
  title?: string;
  body?: string;
}

export interface TimelineEvent {
  type: "ConnectedEvent" | "DisconnectedEvent" | "RenamedTitleEvent";
  actor: Account;
  createdAt: string;
}

export class Issue extends Post {
  readonly number: number;
  readonly comments: IssueComment[] = [];
  readonly labels = new Set<string>();
  readonly timeline: TimelineEvent[] = [];
  title: string;
  closedAt: string | null = null;

  constructor(
    readonly repository: Repository,
    { author = "maintainer", title = "Untitled", body = "" }: IssueOptions,
  ) {
    super(repository.world, author, body);
    this.number = repository.issues.length + 1;
    this.title = title;
  }

  get htmlUrl(): string {
    return `${this.repository.htmlUrl}/issues/${this.number}`;
  }

  /** The token permission that governs this conversation. */
  get permission(): string {
    return "issues";
  }

  get state(): "open" | "closed" {
    return this.closedAt ? "closed" : "open";
  }

  /** As on GitHub, a new title alone leaves `editor` and `lastEditedAt` as they were. */
  edit({ editor = this.author, title = this.title, body }: IssueEdit): void {
    if (title !== this.title) this.record("RenamedTitleEvent", editor);
    this.title = title;
    if (body !== undefined) this.rewrite(editor, body);
  }

  comment(author: Who, body: string): IssueComment {
    const comment = new IssueComment(this, author, body);
    this.comments.push(comment);
    return comment;
  }

  close(): void {
    this.closedAt = this.world.tick();
  }

  reopen(): void {
    this.closedAt = null;
  }

  protected record(type: TimelineEvent["type"], actor: Who): void {
    this.timeline.push({
      type,
      actor: this.world.accounts.get(actor),
      createdAt: this.world.tick(),
    });
  }
}

export class IssueComment extends Comment {
  constructor(
    readonly issue: Issue,
    author: Who,
    body: string,
  ) {
    super(issue.world, author, body);
  }

  get htmlUrl(): string {
    return `${this.issue.htmlUrl}#issuecomment-${this.id}`;
  }

  delete(): void {
    const index = this.issue.comments.indexOf(this);
    if (index !== -1) this.issue.comments.splice(index, 1);
  }
}
