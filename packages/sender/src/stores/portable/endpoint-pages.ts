import { setTimeout as sleep } from "node:timers/promises";
import { type Runner, select, selectColumn } from "./runner.js";

const PAGE = 500;
const PAUSE_MS = 5;
const ABOVE_ALL_IDS = 2 ** 31 - 1;

const PAGE_END = `select id from hookwright.endpoints where id > $1 order by id limit 1 offset ${PAGE - 1}`;

/**
 * The rows of a search that looks into every endpoint's lane. As one statement, it would hold a core of the database, or
 * on SQLite the worker itself, for as long as there are endpoints. So it runs for a range of them at a time: its last
 * two parameters are the id before the range, and the last id in it.
 */
export async function selectByEndpoints<Row>(db: Runner, statement: string, ...values: unknown[]): Promise<Row[]> {
  const pages: Row[][] = [];
  for (let after = 0; after < ABOVE_ALL_IDS; ) {
    if (pages.length > 0) await sleep(PAUSE_MS);
    const [last = ABOVE_ALL_IDS] = await selectColumn<number>(db, PAGE_END, after);
    pages.push(await select<Row>(db, statement, ...values, after, last));
    after = last;
  }
  return pages.flat();
}
