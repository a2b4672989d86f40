import { setImmediate, setTimeout } from "node:timers/promises";
import { SenderError } from "../../errors/sender-error.js";
import type { Clock } from "../../time/index.js";
import { readOnly, WRITE_NOTHING } from "../formats.js";
import { fileOf, type SqliteConnection, Statements, withPrefixes } from "./connection.js";
import { syncLog } from "./durability.js";
import { requireFormat } from "./migrate.js";

const BUSY_LIMIT_MS = 30_000;

type Work<Result> = (sql: Statements) => Result;

/**
 * The store's own connection. SQLite would wait for a lock by sleeping on the event loop, which could be the very
 * loop that has to release it, so waiting is done here with timers.
 */
export class Database {
  readonly sql: Statements;
  readonly #clock: Clock;
  #configured = false;
  #file: string | null = null;
  #syncedVersion: number | undefined;
  #writes: Promise<unknown> = Promise.resolve();

  constructor(connection: SqliteConnection, clock: Clock) {
    connection.exec("pragma busy_timeout = 0");
    this.sql = new Statements(connection);
    this.#clock = clock;
  }

  /** A file has no clock of its own, and every process that opens it shares the machine's. */
  now(): number {
    return Date.now() + this.#clock.offsetMs;
  }

  /** Runs `work` on one snapshot. */
  read<Result>(work: Work<Result>): Promise<Result> {
    return this.#whenFree("begin", onCurrentTables(work), performance.now());
  }

  /** The same, and what it has read is on disk, even if the connection that committed it did not sync. */
  async readSynced<Result>(work: Work<Result>): Promise<Result> {
    // The version changes when another connection has committed.
    const [result, version] = await this.read((sql) => [work(sql), sql.value<number>("pragma data_version")] as const);
    if (this.#file !== null && version !== this.#syncedVersion) await syncLog(this.#file);
    this.#syncedVersion = version;
    return result;
  }

  /** Runs `work` as one transaction, in its turn. The event loop runs between any two. */
  write<Result>(work: Work<Result>): Promise<Result> {
    return this.writeAnyFormat(onCurrentTables(work));
  }

  /** The same, whatever the format of the tables. */
  writeAnyFormat<Result>(work: Work<Result>): Promise<Result> {
    const askedAt = performance.now();
    const done = this.#writes.then(() => this.#whenFree("begin immediate", work, askedAt));
    const pause = (): Promise<void> => setImmediate();
    this.#writes = done.then(pause, pause);
    return done;
  }

  /** It does not wait for the write lock. A connection that is told to wait is one that may write. */
  async checkWritable(): Promise<void> {
    try {
      this.sql.run(withPrefixes(WRITE_NOTHING));
    } catch (error) {
      if (hasCode(error, "SQLITE_READONLY")) throw readOnly(error);
      if (!hasCode(error, "SQLITE_BUSY")) throw error;
    }
  }

  async close(): Promise<void> {
    await this.#writes;
    this.sql.connection.close();
  }

  async #whenFree<Result>(begin: "begin" | "begin immediate", work: Work<Result>, askedAt: number): Promise<Result> {
    for (;;) {
      try {
        this.#configure();
        return this.sql.atomically(begin, () => work(this.sql));
      } catch (error) {
        if (!hasCode(error, "SQLITE_BUSY")) throw error;
        if (performance.now() - askedAt > BUSY_LIMIT_MS) {
          const detail =
            "Another connection has kept the SQLite write lock for 30 s. If it is your own open transaction, pass it as tx.";
          throw new SenderError("database_busy", detail, { cause: error });
        }
      }
      await setTimeout(1 + Math.random() * 4);
    }
  }

  #configure(): void {
    if (this.#configured) return;
    this.sql.connection.exec(
      `pragma journal_mode = wal; pragma synchronous = full; pragma wal_autocheckpoint = 8000;
       pragma journal_size_limit = 67108864; pragma temp_store = memory; pragma secure_delete = fast`,
    );
    this.#file = fileOf(this.sql.connection);
    this.#configured = true;
  }
}

/** Extended codes, such as `SQLITE_BUSY_SNAPSHOT`, count too. */
export function hasCode(error: unknown, code: string): boolean {
  return String((error as { code?: unknown }).code).startsWith(code);
}

function onCurrentTables<Result>(work: Work<Result>): Work<Result> {
  return (sql: Statements): Result => {
    requireFormat(sql);
    return work(sql);
  };
}
