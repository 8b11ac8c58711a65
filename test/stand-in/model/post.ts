import type { Account, Who } from "./accounts.js";
import type { World } from "./world.js";

export interface Reaction {
  id: number;
  user: Account;
  content: string;
  createdAt: string;
}

/** Text with an author and a last editor: an issue, a pull request or a comment. */
export abstract class Post {
  readonly id: number;
  readonly author: Account;
  readonly createdAt: string;
  readonly reactions: Reaction[] = [];
  /** As on GitHub: empty until the first edit, and from then on with the original too. */
  readonly revisions: { editor: Account; editedAt: string; body: string | null }[] = [];
  editor: Account | null = null;
  lastEditedAt: string | null = null;

  constructor(
    readonly world: World,
    author: Who,
    public body: string,
  ) {
    this.id = world.nextId();
    this.author = world.accounts.get(author);
    this.createdAt = world.tick();
  }

  abstract get htmlUrl(): string;

  get updatedAt(): string {
    return this.lastEditedAt ?? this.createdAt;
  }

  protected rewrite(editor: Who, body: string): void {
    if (this.revisions.length === 0)
      this.revisions.push({ editor: this.author, editedAt: this.createdAt, body: this.body });
    this.body = body;
    this.editor = this.world.accounts.get(editor);
    this.lastEditedAt = this.world.tick();
    this.revisions.push({ editor: this.editor, editedAt: this.lastEditedAt, body });
  }
}

export abstract class Comment extends Post {
  edit(editor: Who, body: string): void {
    this.rewrite(editor, body);
  }
}
