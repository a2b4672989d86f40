import type { AlertStore } from "../contract/index.js";
import { announcing } from "./announcements.js";
import { selectByEndpoints } from "./endpoint-pages.js";
import { firstQueued, OLDEST_QUEUED, REPORT } from "./endpoints.js";
import { type Change, type Runner, select, selectColumn, selectOne } from "./runner.js";

const TROUBLED = `
select endpoint_id from hookwright.failure_counts
union select endpoint_id from hookwright.alerts where cleared_ms is null`;

const BACKLOGGED = `
select id from hookwright.endpoints e where id > $4 and id <= $5 and kind = any ($1) and ${firstQueued("$2", "$3")} is not null`;

const CANDIDATES = `
select ${REPORT}, ${OLDEST_QUEUED} as oldest_queued_ms,
  (select string_agg(type, ' ') from hookwright.alerts where endpoint_id = e.id and cleared_ms is null) as firing,
  (select fired_ms from hookwright.alerts where endpoint_id = e.id and type = 'dead_letters' and cleared_ms is null)
    as dead_letters_fired_ms
from hookwright.endpoints e where id = any ($1) order by id`;

const FAILURES_SINCE = `
select endpoint_id, sum(exhausted) as exhausted, sum(rejected) as rejected, sum(unauthorized) as unauthorized
from hookwright.failure_counts where endpoint_id = any ($2) and minute_ms + 60000 > $1 group by endpoint_id`;

const LIST = `
select * from hookwright.alerts where account_id = $1 and ($2::text is null or (cleared_ms is null) = ($2 = 'firing'))
order by id desc limit $3`;

const FIRING = "select * from hookwright.alerts where cleared_ms is null and id < $1 order by id desc limit $2";
const ACCOUNTS_FIRING = "select distinct account_id from hookwright.alerts where cleared_ms is null and type = $1";

const FIRE: Change = {
  statement: `insert into hookwright.alerts (endpoint_id, type, fired_ms, fired_details, account_id) select $1, $2, $3, $4, $5
    where not exists (select 1 from hookwright.alerts where endpoint_id = $1 and type = $2 and account_id = $5 and cleared_ms > $3)
    on conflict do nothing returning id, account_id`,
  effects: [
    "insert into hookwright.notices (kind, subject, state, due_ms) select 'alert', id, 'firing', 0 from changed",
    announcing("'firing'", "$3", "$2", "$4"),
  ],
};

const CLEAR: Change = {
  statement: `update hookwright.alerts set cleared_ms = $3, cleared_details = $4
    where endpoint_id = $1 and type = $2 and account_id = $5 and cleared_ms is null and fired_ms <= $3
    returning id, account_id`,
  effects: [
    "insert into hookwright.notices (kind, subject, state, due_ms) select 'alert', id, 'cleared', 0 from changed",
    announcing("'cleared'", "$3", "$2", "$4"),
  ],
};

/** Alerts, on either database. */
export function alertStore(db: Runner): AlertStore {
  return {
    change: async ({ state, endpointId, type, atMs, details, accountId }) =>
      (await db.change(state === "firing" ? FIRE : CLEAR, [endpointId, type, atMs, details, accountId])) > 0,
    async candidateIds(backlogKinds, fromMs, beforeMs) {
      const backlogged =
        backlogKinds.length > 0
          ? await selectByEndpoints<{ id: number }>(db, BACKLOGGED, backlogKinds, fromMs, beforeMs)
          : [];
      const ids = new Set([...(await selectColumn<number>(db, TROUBLED)), ...backlogged.map(({ id }) => id)]);
      return [...ids].sort((a: number, b: number) => a - b);
    },
    candidates: (endpointIds) => select(db, CANDIDATES, endpointIds),
    failuresSince: (sinceMs, endpointIds) => select(db, FAILURES_SINCE, sinceMs, endpointIds),
    firing: (beforeId, limit) => select(db, FIRING, beforeId, limit),
    accountsFiring: (type) => selectColumn(db, ACCOUNTS_FIRING, type),
    byId: (id) => selectOne(db, "select * from hookwright.alerts where id = $1", id),
    list: (accountId, state, limit) => select(db, LIST, accountId, state, limit),
  };
}
