import type { Verdict } from "../../policy/index.js";
import {
  bulkPart,
  type DeliveryRecord,
  type Ending,
  NO_REQUEST,
  PARKED_MS,
  type PendingRef,
  QUEUED_AT,
} from "../contract/index.js";
import type { KeptRequests } from "../kept-requests.js";
import { ROW_ATTEMPT } from "../portable/attempts.js";
import type { Statements } from "./connection.js";
import { Tallies } from "./tallies.js";
import { wake } from "./wake.js";

/** What is left to know of a pending row that has ended. */
export interface Gone {
  /** It was a delivery, and not a row that kept a cancelled one's place. */
  isReal: boolean;
  orderingKey: string | null;
  /** For the row that keeps its place, if it has an ordering key. */
  createdMs?: number;
  type?: string;
}

const PENDING_ROW = "from hookwright_pending where endpoint_id = ? and due_ms = ? and seq = ?";

/** With `or fail` SQLite does not copy each page first in order to undo this one statement. Its transaction is undone. */
const COPY_TO_FINISHED = `insert or fail into hookwright_finished
  (endpoint_id, type, created_ms, seq, correlation_id, account_id, status, reason, ended_ms, ${ROW_ATTEMPT})
  select endpoint_id, type, created_ms, seq, correlation_id, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?
  ${PENDING_ROW} and queue <> 'cancelled'`;

/** Nothing more follows from the row itself, so it need not be read, which would cost as much as this. */
const DELETE_IF_PLAIN = `delete ${PENDING_ROW} and ordering_key is null and replay_seq is null`;

const DELETE_AND_READ = `delete ${PENDING_ROW}
  returning created_ms as createdMs, type, ordering_key as orderingKey, replay_seq as replaySeq`;

const PLAIN = { orderingKey: null, replaySeq: null };

const DECIDE_CALL = "update hookwright_calls set outcome = ?, ended_ms = ? where seq = ? and outcome is null";

const COUNT_DEAD_LETTER = `insert into hookwright_dead_letter_counts (endpoint_id, status, count) values (?, ?, 1)
  on conflict do update set count = count + 1`;

const COUNT_FAILURES = `insert into hookwright_failure_counts (endpoint_id, minute_ms, exhausted, rejected, unauthorized)
  values (@endpointId, cast(@endedMs as integer) / 60000 * 60000, @exhausted, @rejected, @unauthorized)
  on conflict do update set exhausted = exhausted + excluded.exhausted, rejected = rejected + excluded.rejected,
    unauthorized = unauthorized + excluded.unauthorized`;

const COUNT_REPLAYED = `insert into hookwright_replay_counts (replay_seq, result, count, last_ms) values (?, ?, ?, ?)
  on conflict do update set count = count + excluded.count, last_ms = max(last_ms, excluded.last_ms)`;

/** A delivery that was cancelled, or expired. A call's deadline is final. */
const ENDED_FROM_OUTSIDE = `select f.endpoint_id as endpointId, f.status, f.type, f.created_ms as createdMs, f.seq,
    f.counted_in as countedIn, f.counted_as as countedAs
  from hookwright_events e cross join hookwright_finished f
  where e.seq = @seq and f.endpoint_id = @endpointId and f.status in ('cancelled', 'dead', 'rejected', 'sent') and f.type = e.type
    and f.created_ms = e.created_ms and f.seq = e.seq
    and (f.status = 'cancelled' or f.reason = 'expired' or f.counted_in is not null)`;

const PROMOTE = `update hookwright_pending set due_ms = min(?, max(?, ${QUEUED_AT})) + ${bulkPart("queued_ms")}
  where endpoint_id = ? and due_ms = ? and seq = ?`;

/** The earliest delivery that still has this ordering key. */
export function keyHead(sql: Statements, endpointId: number, orderingKey: string): number | null {
  return sql.value(
    `select min(seq) from hookwright_pending indexed by hookwright_pending_ordering
     where endpoint_id = ? and ordering_key = ?`,
    endpointId,
    orderingKey,
  );
}

/** Makes the next delivery of an ordering key due. `Ending` explains `readingAtMs`. */
export function promote(sql: Statements, endpointId: number, key: string, nowMs: number, readingAtMs: number): void {
  sql.run(PROMOTE, nowMs, readingAtMs, endpointId, PARKED_MS, keyHead(sql, endpointId, key));
}

const FINISHED_KEY =
  "endpoint_id = @endpointId and status = @status and type = @type and created_ms = @createdMs and seq = @seq";

/** The row of a `DeliveryRecord`. */
export const FINISHED_ROW: string = `from hookwright_finished where ${FINISHED_KEY}`;

const UNCOUNT_DEAD_LETTER =
  "update hookwright_dead_letter_counts set count = count - 1 where endpoint_id = @endpointId and status = @status";

/** Takes a delivery out of the log, and out of the count of dead letters if it is in that. False if it was not there. */
export function removeFinished(sql: Statements, record: DeliveryRecord): boolean {
  const { changes } = sql.run(`delete ${FINISHED_ROW}`, record);
  if (changes === 0) return false;
  sql.run(UNCOUNT_DEAD_LETTER, record);
  return true;
}

/** Puts a delivery that has no pending row in the log. */
export const INSERT_FINISHED = `insert into hookwright_finished
  (endpoint_id, status, reason, type, created_ms, seq, account_id, ended_ms) values (?, ?, ?, ?, ?, ?, ?, ?)`;

const COUNTED_IN = `update hookwright_finished set counted_in = @replaySeq, counted_as = @replayed where ${FINISHED_KEY}`;

const ACCEPT = `update hookwright_finished
  set status = 'sent', reason = null, counted_in = null, ended_ms = @endedMs where ${FINISHED_KEY}`;

/** Tells `onOutcome` of a call. */
export const INSERT_OUTCOME_NOTICE = "insert into hookwright_notices (kind, subject, due_ms) values ('outcome', ?, 0)";

/** Moves a pending row to `finished`, if it is still there, and writes down its verdict. */
export function endDelivery(
  sql: Statements,
  accountId: string,
  ending: Ending,
  tallies: Tallies,
  requests?: KeptRequests,
): Gone | undefined {
  const { endpointId, dueMs, seq, verdict, endedMs, attempt } = ending;
  const { status, reason, outcome, deadLetter, tally, failures, replayed } = verdict;
  const exchange = attempt?.exchange;
  const copied = sql.run(
    COPY_TO_FINISHED,
    accountId,
    status,
    reason,
    endedMs,
    attempt && requests?.digestOf(attempt),
    exchange?.batchId,
    exchange?.responseHeaders,
    exchange?.responseBody,
    exchange?.status,
    attempt?.durationMs,
    attempt?.startedMs,
    endpointId,
    dueMs,
    seq,
  );
  const row =
    sql.run(DELETE_IF_PLAIN, endpointId, dueMs, seq).changes > 0
      ? PLAIN
      : sql.first<Omit<Gone, "isReal"> & { replaySeq: number | null }>(DELETE_AND_READ, endpointId, dueMs, seq);
  if (row === undefined) return undefined;
  const gone = { isReal: copied.changes > 0, ...row };
  if (!gone.isReal) return gone;

  if (row.replaySeq !== null) {
    sql.run(COUNT_REPLAYED, row.replaySeq, replayed, 1, endedMs);
    if (replayed === "cancelled" || reason === "expired")
      sql.run(COUNTED_IN, { ...row, endpointId, status, seq, replayed });
  }
  if (tally) tallies.add(accountId, endpointId, tally, endedMs, ending);
  if (outcome && sql.run(DECIDE_CALL, outcome, endedMs, seq).changes > 0) sql.run(INSERT_OUTCOME_NOTICE, seq);
  if (deadLetter) sql.run(COUNT_DEAD_LETTER, endpointId, status);
  if (failures) sql.run(COUNT_FAILURES, { endpointId, endedMs, ...failures });
  return gone;
}

/** For a delivery that a receiver has accepted: if it was ended while its request was in flight, it becomes sent. */
export function acceptLate(sql: Statements, accountId: string, ending: Ending, tallies: Tallies): void {
  const { endpointId, seq, endedMs } = ending;
  type Late = DeliveryRecord & { countedIn: number | null; countedAs: string };
  const late = sql.first<Late>(ENDED_FROM_OUTSIDE, { endpointId, seq });
  if (late === undefined) return;
  const { countedIn, countedAs } = late;
  sql.run(ACCEPT, { ...late, endedMs });
  sql.run(UNCOUNT_DEAD_LETTER, late);
  tallies.add(accountId, endpointId, "sent", endedMs, NO_REQUEST);
  if (countedIn === null) return;
  sql.run(COUNT_REPLAYED, countedIn, countedAs, -1, endedMs);
  sql.run(COUNT_REPLAYED, countedIn, "sent", 1, endedMs);
}

/** Ends rows from outside their lane. One with an ordering key either leaves a row in its place, or moves the key on. */
export function endRows(sql: Statements, rows: PendingRef[], verdict: Verdict, nowMs: number): number {
  const tallies = new Tallies();
  const freedKeys: [endpointId: number, orderingKey: string][] = [];
  for (const row of rows) {
    const accountId = sql.value<string>("select account_id from hookwright_endpoints where id = ?", row.endpointId);
    const ending = { ...row, ...NO_REQUEST, verdict, endedMs: nowMs, attempt: null, readingAtMs: null };
    const gone = endDelivery(sql, accountId, ending, tallies);
    const dueMs = Math.min(row.dueMs, nowMs) - 1;
    if (gone?.orderingKey && verdict.keepsPlace) {
      sql.run(
        `insert into hookwright_pending (endpoint_id, due_ms, seq, created_ms, queue, type, ordering_key)
         values (@endpointId, @dueMs, @seq, @createdMs, 'cancelled', @type, @orderingKey)`,
        { ...row, ...gone, dueMs },
      );
    } else if (gone?.orderingKey) freedKeys.push([row.endpointId, gone.orderingKey]);
    wake(sql, row.endpointId, dueMs, "changed");
  }
  // Only now, since it changes the due time by which a later one of these rows is found.
  for (const [endpointId, orderingKey] of freedKeys) promote(sql, endpointId, orderingKey, nowMs, nowMs);
  tallies.write(sql);
  return rows.length;
}
