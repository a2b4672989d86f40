import { WORKFLOW_STEP_TYPE } from "@hookwright/spec";
import type { PreparedEvent } from "../../events/index.js";
import type {
  Appended,
  CatalogueRecord,
  EndpointRecord,
  EventBatch,
  EventRoute,
  KnownEvent,
  NewCall,
  Outbox,
  Routed,
  StoredCall,
} from "../contract/index.js";
import { conflictsWith, PARKED_MS } from "../contract/index.js";
import { applicationConnections } from "./application-connection.js";
import type { SqliteConnection, Statements } from "./connection.js";
import { type Database, hasCode } from "./database.js";
import { INSERT_FINISHED, INSERT_OUTCOME_NOTICE } from "./ending.js";
import { DELIVERIES_AT_ONCE, type FanOuts, oldestFanOut, oweFanOut } from "./fan-out.js";
import { requireFormat } from "./migrate.js";
import { placeInQueue } from "./place-in-queue.js";
import { wake } from "./wake.js";

const INSERT_EVENT = `insert into hookwright_events
  (created_ms, id, account_id, type, endpoint_ids, fingerprint, subject_id, correlation_id, trace_parent, body, deliver_ms,
    ordering_key)
  values (?, ?, ?, ?, ?, ?, ?, ?, ?, cast(? as text), ?, ?)`;
const INSERT_PENDING = `insert into hookwright_pending
  (endpoint_id, due_ms, seq, created_ms, queue, type, ordering_key, correlation_id, deadline_ms, queued_ms)
  values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`;
const INSERT_CALL = `insert into hookwright_calls
  (seq, id, account_id, endpoint_key, workflow, run_id, node_path, iteration, label, created_ms, deadline_ms, outcome, ended_ms)
  values (@seq, @id, @accountId, @endpointKey, @workflowKey, @runId, @nodePath, @iteration, @label, @nowMs, @deadlineMs,
    @outcome, iif(@outcome is null, null, @nowMs))`;
const KNOWN_EVENT = `select id, fingerprint, json_array_length(endpoint_ids) as deliveries from hookwright_events
  where id = ? and account_id = ?`;
const KNOWN_CALL = `select deadline_ms as deadlineMs, outcome from hookwright_calls
  where seq = (select seq from hookwright_events where id = ? and account_id = ?)`;
const CATALOGUE = "select version, iif(version = ?, null, types) as types from hookwright_catalogue";
const ENDPOINTS = `select id, key, kind, status, route from hookwright_endpoints
  where account_id = ? and status <> 'removed'`;

/** The outbox on SQLite. Given `tx`, it has written before it returns. */
export function sqliteOutbox(db: Database, fanOuts: FanOuts): Outbox<SqliteConnection> {
  const statementsOf = applicationConnections(db.sql.connection);

  function write<Result>(
    tx: SqliteConnection | undefined,
    work: (sql: Statements) => Result,
  ): Result | Promise<Result> {
    if (tx === undefined) return db.write(work);
    const sql = statementsOf(tx);
    return sql.atomically("begin immediate", () => {
      // SQLite waits for the write lock only if the transaction has not read yet, so take it before reading.
      try {
        sql.run("delete from hookwright_wakeups where 0");
      } finally {
        requireFormat(sql);
      }
      return work(sql);
    });
  }

  async function commit(batch: EventBatch, shared: boolean): Promise<Appended> {
    const appended = await db.write((sql) => append(sql, batch, db.now(), DELIVERIES_AT_ONCE, shared));
    // The batch has committed, so an error here must not suggest otherwise. A worker adds whatever is left.
    if (appended.owedUntilSeq) await fanOuts.finish(batch.accountId, appended.owedUntilSeq).catch(() => {});
    return appended;
  }

  return {
    synchronous: true,
    append: (batch, tx) =>
      tx === undefined
        ? commit(batch, false)
        : write(tx, (sql) => append(sql, batch, db.now(), Number.POSITIVE_INFINITY, false)),
    async appendShared(batch) {
      try {
        return { ...(await commit(batch, true)), count: batch.events.length };
      } catch (error) {
        // One event can break a constraint or a trigger of the application's, and then nothing has been stored.
        if (!hasCode(error, "SQLITE_CONSTRAINT")) throw error;
        return { route: batch.router.cached().decision, known: [], count: 0 };
      }
    },
    call: (call, tx) => write(tx, (sql) => placeCall(sql, call, db.now())),
  };
}

/** The router's decision, under the account's routes as they now are. */
function decide<Decision>(sql: Statements, { accountId, router }: Routed<Decision>): Decision {
  const version =
    sql.value<string>("select version from hookwright_route_versions where account_id = ?", accountId) ?? "";
  const cached = router.cached();
  if (cached.version === version) return cached.decision;
  const rows = sql.rows<Required<EndpointRecord>>(ENDPOINTS, accountId);
  return router.fresh({ version, endpoints: rows.map((row) => ({ ...row, route: JSON.parse(row.route) })) });
}

function append(
  sql: Statements,
  batch: EventBatch,
  nowMs: number,
  most: number,
  shared: boolean,
): Appended & { owedUntilSeq?: number } {
  const { accountId, events, catalogue } = batch;
  catalogue?.enforce(sql.first(CATALOGUE, catalogue.version) as CatalogueRecord);
  const route = decide(sql, batch);
  const known = new Map<string, KnownEvent>();
  for (const event of events) {
    const first = knownEvent(sql, accountId, event);
    if (first === undefined) continue;
    if (!shared && conflictsWith(first, event.fingerprint)) return { route, known: [first] };
    known.set(event.id, first);
  }

  const fresh = known.size === 0 ? events : events.filter(({ id }) => !known.has(id));
  const owedUntilSeq = storeEvents(sql, accountId, fresh, route, nowMs, most);
  return { route, known: [...known.values()], owedUntilSeq };
}

/** The stored event that has this one's idempotency key. */
export function knownEvent(
  sql: Statements,
  accountId: string,
  { id, fingerprint }: PreparedEvent,
): KnownEvent | undefined {
  return fingerprint === null ? undefined : sql.first(KNOWN_EVENT, id, accountId);
}

/**
 * Stores new events with their deliveries. If there are over `most` of those, not counting each event's first, it
 * leaves them all to a fan-out, and returns the `seq` of the last event.
 */
export function storeEvents(
  sql: Statements,
  accountId: string,
  fresh: readonly PreparedEvent[],
  route: EventRoute,
  nowMs: number,
  most: number,
): number | undefined {
  // Events that go to the same endpoints share a route, and writing out 2,000 ids takes longer than storing them.
  const lists = new Map<readonly number[], string>();
  const insert = (event: PreparedEvent): number => {
    const { id, type, body, fingerprint, subjectId, correlationId, traceParent } = event;
    const ids = route(event);
    if (!lists.has(ids)) lists.set(ids, `[${ids}]`);
    const row = [
      nowMs,
      id,
      accountId,
      type,
      lists.get(ids),
      fingerprint,
      subjectId,
      correlationId,
      traceParent,
      body,
      event.deliverMs,
      event.orderingKey,
    ];
    return sql.run(INSERT_EVENT, row).lastInsertRowid;
  };

  // An event's first delivery is not counted: putting it off takes more time and memory than writing it now.
  const tooWide = fresh.reduce((sum, event) => sum + Math.max(0, route(event).length - 1), 0) > most;
  // An ordered event must not pass an earlier one whose deliveries are still to come.
  if (tooWide || (fresh.some(({ orderingKey }) => orderingKey) && oldestFanOut(sql, accountId) !== undefined)) {
    const [firstSeq = 0] = fresh.map(insert);
    return oweFanOut(sql, accountId, firstSeq, fresh);
  }

  const routesUsed = new Set<readonly number[]>();
  for (const event of fresh) {
    const { type, orderingKey, correlationId } = event;
    const seq = insert(event);
    routesUsed.add(route(event));
    const { queue, dueMs, queuedMs } = placeInQueue(event, nowMs);
    for (const endpointId of route(event)) {
      sql.run(INSERT_PENDING, endpointId, dueMs, seq, nowMs, queue, type, orderingKey, correlationId, null, queuedMs);
    }
  }
  for (const endpointId of new Set([...routesUsed].flat())) wake(sql, endpointId, nowMs, "added");
  return undefined;
}

function placeCall(sql: Statements, call: NewCall, nowMs: number): StoredCall {
  const { accountId, endpointKey, step, traceParent } = call;
  const first = sql.first<Omit<StoredCall, "duplicate">>(KNOWN_CALL, step.id, accountId);
  if (first !== undefined) return { ...first, duplicate: true };

  const { endpointId, verdict, deadlineInMs } = decide(sql, call);
  const deadlineMs = deadlineInMs === null ? null : nowMs + deadlineInMs;
  const type = WORKFLOW_STEP_TYPE;
  const row = [
    nowMs,
    step.id,
    accountId,
    type,
    `[${endpointId}]`,
    null,
    step.subjectId,
    null,
    traceParent,
    step.body,
    null,
    null,
  ];
  const seq = sql.run(INSERT_EVENT, row).lastInsertRowid;
  if (verdict === null) {
    const [dueMs, queue] = deadlineMs === null ? [PARKED_MS, "held"] : [nowMs, "fresh"];
    sql.run(INSERT_PENDING, endpointId, dueMs, seq, nowMs, queue, type, null, null, deadlineMs, null);
    wake(sql, endpointId, nowMs, "added");
  } else {
    sql.run(INSERT_FINISHED, endpointId, verdict.status, verdict.reason, type, nowMs, seq, accountId, nowMs);
    sql.run(INSERT_OUTCOME_NOTICE, seq);
  }
  const outcome = verdict?.outcome ?? null;
  sql.run(INSERT_CALL, { ...step, seq, accountId, endpointKey, nowMs, deadlineMs, outcome });
  return { deadlineMs, outcome, duplicate: false };
}
