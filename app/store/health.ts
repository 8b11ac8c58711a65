import { randomBytes } from "node:crypto";
import type { LogEvent } from "kysely";
import { writeNote } from "./notes.js";
import { type Database, timeOf } from "./schema.js";
import { troubleOf } from "./trouble.js";

/** More than storing a webhook or an ordinary review takes. */
const ROOM_BYTES = 256 * 1024;

/** Whether the store takes writes. A full disk still answers reads, and often a small write too. */
export class StoreHealth {
  private hasRefused = false;
  private wroteAt = 0;

  /** Kysely's log, which hears of every failed query. */
  readonly watch = (event: LogEvent): void => {
    if (event.level === "error" && troubleOf(event.error)) this.hasRefused = true;
  };

  /** Throws unless the store can be written. Anyone may ask, so a healthy one gets few writes. */
  async test(db: Database, restMs: number): Promise<void> {
    if (this.hasRefused) {
      // Random, since PostgreSQL compresses what it can.
      await writeNote(db, "write-test", randomBytes(ROOM_BYTES / 2).toString("hex"));
      await writeNote(db, "write-test", timeOf());
      this.hasRefused = false;
    } else if (Date.now() - this.wroteAt >= restMs) {
      await writeNote(db, "write-test", timeOf());
      this.wroteAt = Date.now();
    } else {
      await db.selectFrom("notes").select("name").limit(1).execute();
    }
  }
}
