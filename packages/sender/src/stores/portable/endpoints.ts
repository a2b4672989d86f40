import { randomUUID } from "node:crypto";
import { BULK_MS, type EndpointSearch, type EndpointStore, PARKED_MS } from "../contract/index.js";
import { announcing } from "./announcements.js";
import { selectByEndpoints } from "./endpoint-pages.js";
import { ofLane } from "./lane-row.js";
import { type Change, type Runner, select, selectColumn, selectOne, selectorBy } from "./runner.js";

/** For the endpoint `e`, how many dead letters it has. */
export const DEAD_LETTERS =
  "(select coalesce(sum(count), 0) from hookwright.dead_letter_counts where endpoint_id = e.id)";

/**
 * For the endpoint `e`, the first time in a range at which one of its waiting live deliveries joined the queue. The
 * bound on the due time is for when PostgreSQL goes by the primary key, as it does while few rows are live.
 */
export const firstQueued = (fromMs: string, beforeMs: string): string => `(
  select min(ms) from (
    select (
      select created_ms from hookwright.pending
      where endpoint_id = e.id and queue = 'fresh' and created_ms >= ${fromMs} and created_ms < ${beforeMs}
        and due_ms >= ${fromMs} order by 1 limit 1
    ) as ms
    union all
    select (
      select queued_ms from hookwright.pending
      where endpoint_id = e.id and queued_ms >= ${fromMs} and queued_ms < ${beforeMs} order by 1 limit 1
    )
  ) oldest
)`;

/** For the endpoint `e`, when its longest-waiting live delivery joined the queue. A scheduled one joins at its time. */
export const OLDEST_QUEUED: string = firstQueued("0", `${BULK_MS}`);

/** The columns of an `EndpointReport`, for the endpoint `e`. */
export const REPORT: string = `e.*, ${DEAD_LETTERS} as dead_letters,
  (${ofLane("state", "e.id")}) as lane_state`;

const BY_KEY = `select ${REPORT} from hookwright.endpoints e where account_id = $1 and key = $2 and status <> 'removed'`;
const BY_ACCOUNT = `select ${REPORT} from hookwright.endpoints e where account_id = $1 and status <> 'removed' order by key`;
const MATCHING = `from hookwright.endpoints e where account_id = $1 and status <> 'removed'
  and ($2::text is null or kind = $2) and ($3::text is null or status = $3)
  and (lower(key) like lower($4) escape '!' or lower(search_text) like lower($4) escape '!')`;
const PAGE = `select ${REPORT} ${MATCHING} and key > $5 order by key limit $6`;
const COUNT = `select count(*) as count ${MATCHING}`;
const REMOVED =
  "select id from hookwright.endpoints where account_id = $1 and key = $2 and status = 'removed' order by id desc limit 1";
const BY_IDS = "select * from hookwright.endpoints where id = any ($1)";
const AFTER = "select * from hookwright.endpoints where id > $1 and status <> 'removed' order by id limit $2";
const ACCOUNTS = "select distinct account_id from hookwright.endpoints where status <> 'removed' order by 1";
const WITH_WAITING = `
select * from hookwright.endpoints e
where kind = any ($1) and (select seq from hookwright.pending where endpoint_id = e.id order by due_ms limit 1) is not null`;
const QUEUED_BEFORE = `
select * from (
  select e.*, (
    select min(ms) from (
      select ${firstQueued("0", "$2")} as ms
      union all
      select (
        select queued_ms - ${BULK_MS} from hookwright.pending where endpoint_id = e.id and queued_ms >= ${BULK_MS}
        order by queued_ms limit 1
      )
    ) live_and_bulk
  ) as oldest_queued_ms
  from hookwright.endpoints e where id > $3 and id <= $4 and kind = any ($1) and status <> 'removed'
) queued where oldest_queued_ms < $2`;

// Without a `where`, SQLite would read `on conflict` as part of a join.
const REROUTE = `insert into hookwright.route_versions (account_id, version)
  select account_id, $1 from (select distinct account_id from changed) accounts where true
  on conflict (account_id) do update set version = excluded.version`;

const RETURNING = "returning id, account_id, created_ms, key || ' ' || kind || ' ' || status as facts";

const INSERT: Change = {
  statement: `insert into hookwright.endpoints (account_id, key, kind, status, settings, sealed, created_ms, search_text, route)
    values ($2, $3, $4, $5, $6, $7, $8, $9, $10) on conflict do nothing ${RETURNING}`,
  effects: [
    REROUTE,
    "insert into hookwright.lanes (endpoint_id) select id from changed",
    announcing("'created'", "created_ms", "null", "facts"),
  ],
};

// A key that is taken fails the whole statement.
const INSERT_ALL: Change = {
  ...INSERT,
  statement: `insert into hookwright.endpoints (account_id, key, kind, status, settings, sealed, created_ms, search_text, route)
    select value ->> 'accountId', value ->> 'key', value ->> 'kind', value ->> 'status', (value ->> 'settings')::json,
      value ->> 'sealed', (value ->> 'createdMs')::bigint, value ->> 'searchText', value ->> 'route'
    from json_array_elements($2::json) ${RETURNING}`,
};
const UNIQUE_VIOLATIONS: readonly unknown[] = ["23505", "SQLITE_CONSTRAINT_UNIQUE"];

const UPDATE: Change = {
  statement: `update hookwright.endpoints set revision = revision + 1, status = $4, settings = $5, sealed = $6, removed_ms = $7,
      search_text = coalesce($8, search_text), route = coalesce($10, route)
    where id = $2 and revision = $3 ${RETURNING}`,
  effects: [
    REROUTE,
    announcing("case $4 when 'removed' then 'removed' else 'updated' end", "$9::bigint", "null", "facts"),
  ],
  wakeups: `select id, ${PARKED_MS}, true from changed`,
};

function matching({ accountId, kind, status, text }: EndpointSearch): unknown[] {
  return [accountId, kind, status, `%${text.replace(/[%_!]/g, "!$&")}%`];
}

/** Endpoints, on either database. */
export function endpointStore(db: Runner): EndpointStore {
  return {
    insert: async ({ accountId, key, kind, status, settings, sealed, createdMs, searchText, route }) =>
      (await db.change(INSERT, [
        randomUUID(),
        accountId,
        key,
        kind,
        status,
        settings,
        sealed,
        createdMs,
        searchText,
        route,
      ])) > 0,
    insertAll: (records) =>
      db.change(INSERT_ALL, [randomUUID(), JSON.stringify(records)]).then(
        () => true,
        (error: { code?: unknown }) => (UNIQUE_VIOLATIONS.includes(error.code) ? false : Promise.reject(error)),
      ),
    update: async ({ id, revision, status, settings, sealed, removedMs, searchText = null, route = null }, changedMs) =>
      (await db.change(UPDATE, [
        randomUUID(),
        id,
        revision,
        status,
        settings,
        sealed,
        removedMs,
        searchText,
        changedMs,
        route,
      ])) > 0,
    byKey: (accountId, key) => selectOne(db, BY_KEY, accountId, key),
    removedId: async (accountId, key) => (await selectOne<{ id: number }>(db, REMOVED, accountId, key))?.id,
    byAccount: (accountId) => select(db, BY_ACCOUNT, accountId),
    page: (search, afterKey, limit) => select(db, PAGE, ...matching(search), afterKey, limit),
    count: async (search) => (await selectOne<{ count: number }>(db, COUNT, ...matching(search)))?.count ?? 0,
    byId: selectorBy(db, "id", BY_IDS),
    after: (id, limit) => select(db, AFTER, id, limit),
    accounts: () => selectColumn(db, ACCOUNTS),
    withWaiting: (kinds) => select(db, WITH_WAITING, kinds),
    queuedBefore: (kinds, beforeMs) => selectByEndpoints(db, QUEUED_BEFORE, kinds, beforeMs),
  };
}
