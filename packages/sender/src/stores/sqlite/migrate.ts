import { mustBe } from "../../errors/sender-error.js";
import { FORMAT, type FormatRow, isBehind, migrationNeeded, NEWEST_FORMAT, OLDEST_FORMAT } from "../formats.js";
import { type Statements, withPrefixes } from "./connection.js";
import { SQLITE_1 } from "./migrations/format-1.js";
import { migrateToFormat2 } from "./migrations/format-2.js";

/** One for each format, forward only. One that has been released never changes. */
const MIGRATIONS: readonly (typeof migrateToFormat2)[] = [(sql) => sql.connection.exec(SQLITE_1), migrateToFormat2];

// `user_version` is left to the application.
const NEWEST = withPrefixes(NEWEST_FORMAT);

/** Throws unless this release can use the tables. Every transaction starts with it, so a migration is noticed at once. */
export function requireFormat(sql: Statements): void {
  try {
    if (!isBehind(sql.first(NEWEST))) return;
  } catch (error) {
    // Not `instanceof Error`: under Jest, the driver's errors belong to the first test file that loaded it.
    if ((error as Error).message !== "no such table: hookwright_migrations") throw error;
  }
  throw migrationNeeded();
}

/** Applies what is missing. Run it in a write transaction. */
export function migrate(sql: Statements, report: (message: string) => void): void {
  sql.connection.exec(
    "create table if not exists hookwright_migrations (version integer primary key, applied_at text not null)",
  );
  // Bodies are read as the bytes that the file holds.
  if (sql.value("pragma encoding") !== "UTF-8")
    mustBe(["The SQLite file"], "encoded in UTF-8, which is SQLite's default");
  const found = sql.first<FormatRow>(NEWEST);
  if (!isBehind(found)) return;
  for (let version = (found?.version ?? 0) + 1; version <= FORMAT; version++) {
    MIGRATIONS[version - 1]?.(sql, report);
    sql.run("insert into hookwright_migrations (version, applied_at) values (?, datetime())", version);
  }
  sql.run("update hookwright_migrations set oldest_version = ? where version = ?", OLDEST_FORMAT, FORMAT);
}
