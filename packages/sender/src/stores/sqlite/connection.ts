import { realpathSync } from "node:fs";

/** The part of a `better-sqlite3` database that the store uses. */
export interface SqliteConnection {
  readonly inTransaction: boolean;
  prepare(sql: string): unknown;
  exec(sql: string): unknown;
  close(): unknown;
}

interface Statement {
  /** It gives rows. */
  readonly reader: boolean;
  safeIntegers(on: boolean): Statement;
  pluck(): Statement;
  run(...values: unknown[]): { changes: number; lastInsertRowid: number };
  get(...values: unknown[]): unknown;
  all(...values: unknown[]): unknown[];
}

/** Runs statements on one connection, preparing each once. A statement is always used through the same method. */
export class Statements {
  readonly connection: SqliteConnection;
  readonly #prepared = new Map<string, Statement>();

  constructor(connection: SqliteConnection) {
    this.connection = connection;
  }

  run(sql: string, ...values: unknown[]): ReturnType<Statement["run"]> {
    return this.#statement(sql).run(...values);
  }

  first<Row>(sql: string, ...values: unknown[]): Row | undefined {
    return this.#statement(sql).get(...values) as Row | undefined;
  }

  rows<Row>(sql: string, ...values: unknown[]): Row[] {
    const statement = this.#statement(sql);
    if (!statement.reader) statement.run(...values);
    return statement.reader ? (statement.all(...values) as Row[]) : [];
  }

  /** The first column of the first row. */
  value<Value>(sql: string, ...values: unknown[]): Value {
    return this.#statement(sql, "pluck").get(...values) as Value;
  }

  /** The first column of every row. */
  values<Value>(sql: string, ...values: unknown[]): Value[] {
    return this.#statement(sql, "pluck").all(...values) as Value[];
  }

  /** Does all of `work` or none of it, inside the connection's open transaction or in a new one. */
  atomically<Result>(begin: "begin" | "begin immediate", work: () => Result): Result {
    const nested = this.connection.inTransaction;
    this.run(nested ? "savepoint hookwright" : begin);
    try {
      const result = work();
      this.run(nested ? "release hookwright" : "commit");
      return result;
    } catch (error) {
      // After some errors, such as a full disk, SQLite has already rolled back.
      if (this.connection.inTransaction) {
        this.connection.exec(nested ? "rollback to hookwright; release hookwright" : "rollback");
      }
      throw error;
    }
  }

  #statement(sql: string, shape?: "pluck"): Statement {
    let statement = this.#prepared.get(sql);
    if (statement === undefined) {
      statement = (this.connection.prepare(sql) as Statement).safeIntegers(false);
      if (shape === "pluck") statement.pluck();
      this.#prepared.set(sql, statement);
    }
    return statement;
  }
}

/** The connection's file, or `null` for a database in memory. */
export function fileOf(connection: SqliteConnection): string | null {
  const file = new Statements(connection).first<{ file: string }>("pragma database_list")?.file;
  return file ? realpathSync(file) : null;
}

/** A statement that is written for both databases, with its tables named as on SQLite, which has no schemas. */
export function withPrefixes(statement: string): string {
  return statement.replaceAll("hookwright.", "hookwright_");
}
