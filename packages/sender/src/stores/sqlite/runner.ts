import type { Change, Runner } from "../portable/runner.js";
import { type Statements, withPrefixes } from "./connection.js";
import type { Database } from "./database.js";
import { endRows } from "./ending.js";
import { wakeStatement } from "./wake.js";

/** Runs the portable statements on SQLite. */
export function sqliteRunner(db: Database): Runner {
  return {
    read: (statement, values) => db.read((sql) => portableRows(sql, statement, values)),
    write: (statement, values) => db.write((sql) => portableRows(sql, statement, values)),
    change: (change, values) => db.write((sql) => apply(sql, change, values)),
    async end(clauses, values, verdict, nowMs) {
      const query = `select endpoint_id as endpointId, due_ms as dueMs, seq from hookwright.pending p ${clauses}`;
      // An idle worker only reads, and so never takes the write lock.
      if ((await db.read((sql) => portableRows(sql, query, values))).length === 0) return 0;
      return db.write((sql) => endRows(sql, portableRows(sql, query, values), verdict, nowMs));
    },
  };
}

/** The rows of a portable statement. */
export function portableRows<Row>(sql: Statements, statement: string, values: readonly unknown[]): Row[] {
  const named = values.map((value, at) => [`p${at + 1}`, Array.isArray(value) ? JSON.stringify(value) : value]);
  const translated = withPrefixes(statement)
    .replace(/::\w+(\[])?|for (no key )?update( skip locked)?/g, "")
    .replace(/json_array_elements(_text)?/g, "json_each")
    .replace(/= any \((\$\d+|\w+)\)/g, "in (select value from json_each($1))")
    .replace(/array_append\((\w+), (\$\d+)\)/g, "json_insert($1, char(36) || '[#]', cast($2 as integer))")
    .replaceAll("cardinality(", "json_array_length(")
    .replaceAll("$", "@p");
  return sql.rows(translated, Object.fromEntries(named));
}

function apply(sql: Statements, { statement, effects, wakeups }: Change, values: readonly unknown[]): number {
  const rows = portableRows<object>(sql, statement, values);
  if (rows[0] === undefined) return 0;
  const columns = Object.keys(rows[0]).map((name: string) => `value ->> '${name}' as ${name}`);
  const changed = `with changed as (select ${columns} from json_each($${values.length + 1}))`;
  const run = (effect: string): object[] => portableRows(sql, `${changed} ${effect}`, [...values, rows]);
  effects.forEach(run);
  if (wakeups) run(wakeStatement(`${wakeups} where true`));
  return rows.length;
}
