import type pg from "pg";
import type { Lock } from "./queue.js";

interface Session {
  client: pg.PoolClient;
  lost: AbortController;
  /** A connection takes one query at a time. */
  lastQuery: Promise<unknown>;
}

/** So that the locks of a machine that vanished are freed in about a minute, not in hours. */
const KEEP_ALIVE = `
  set tcp_keepalives_idle = 30; set tcp_keepalives_interval = 10; set tcp_keepalives_count = 3`;

/** PostgreSQL's session locks, all on one connection. They end with that connection. */
export class AdvisoryLocks {
  private session: Promise<Session> | null = null;
  /** PostgreSQL would grant a session its own lock again. */
  private readonly held = new Set<string>();

  constructor(private readonly pool: pg.Pool) {}

  async tryLock(name: string): Promise<Lock | null> {
    if (this.held.has(name)) return null;
    this.held.add(name);
    let lock: Lock | null = null;
    try {
      const session = await this.connected();
      if (await this.call(session, "pg_try_advisory_lock", name)) lock = this.lockOf(session, name);
      return lock;
    } finally {
      if (!lock) this.held.delete(name);
    }
  }

  async close(): Promise<void> {
    const session = await this.session?.catch(() => null);
    if (session) this.end(session);
  }

  private lockOf(session: Session, name: string): Lock {
    const release = async () => {
      // A failure has ended the session, which frees the lock just as well.
      await this.call(session, "pg_advisory_unlock", name).catch(() => undefined);
      this.held.delete(name);
    };
    return { name, lost: session.lost.signal, release };
  }

  private async call(session: Session, lockFunction: string, name: string): Promise<boolean> {
    const text = `select ${lockFunction}(hashtextextended($1, 0)) as done`;
    const query = session.lastQuery.then(() =>
      session.client.query<{ done: boolean }>(text, [name]),
    );
    session.lastQuery = query;
    try {
      return (await query).rows[0]?.done ?? false;
    } catch (error) {
      this.end(session);
      throw error;
    }
  }

  private connected(): Promise<Session> {
    this.session ??= this.pool.connect().then(
      (client) => {
        const session = {
          client,
          lost: new AbortController(),
          lastQuery: client.query(KEEP_ALIVE),
        };
        client.on("error", () => this.end(session));
        return session;
      },
      (error: unknown) => {
        this.session = null;
        throw error;
      },
    );
    return this.session;
  }

  private end({ client, lost }: Session): void {
    if (lost.signal.aborted) return;
    lost.abort(new Error("The connection that held this worker's locks has ended."));
    this.session = null;
    client.release(true);
  }
}
