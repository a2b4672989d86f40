import { type Blockage, BULK_MS, bulkPart, type NewAttempt, PARKED_MS, type Settlement } from "../contract/index.js";
import { KeptRequests, REQUEST_IN_USE_MS } from "../kept-requests.js";
import { DELIVERIES, type StoredEvent } from "../portable/event-pages.js";
import type { Statements } from "./connection.js";
import { acceptLate, endDelivery, keyHead, promote } from "./ending.js";
import { portableRows } from "./runner.js";
import { Tallies } from "./tallies.js";

const INSERT_ATTEMPT = `insert into hookwright_attempts
  (seq, endpoint_id, started_ms, duration_ms, request, batch_id, status, response_headers, response_body, failure, error, public_error)
  values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`;

const KEEP_REQUEST = `insert into hookwright_requests (endpoint_id, digest, request, until_ms)
  values (@endpointId, @digest, @request, @startedMs + ${REQUEST_IN_USE_MS})
  on conflict do update set until_ms = excluded.until_ms, last_seq = null where until_ms < @startedMs or last_seq is not null`;

const RETRY = `update hookwright_pending
  set due_ms = @nextDueMs + ${bulkPart("due_ms")}, attempts = @attempts, window_start_ms = @windowStartMs
  where endpoint_id = @endpointId and due_ms = @dueMs and seq = @seq`;

const SAVE_LANE = `
update hookwright_lanes
set settled = @last, state = @state, standing = @standing, stamped_ms = max(stamped_ms, @nowMs),
  owner = iif(@releaseAtMs is null, owner, null),
  wake_ms = iif(@releaseAtMs is null, wake_ms, max(@releaseAtMs, (
    select min(ms) from (
      select min(due_ms) as ms from hookwright_pending where endpoint_id = @endpointId and due_ms < ${BULK_MS}
      union all
      select min(due_ms) - ${BULK_MS} from hookwright_pending
      where endpoint_id = @endpointId and due_ms >= ${BULK_MS} and due_ms < ${PARKED_MS}
    )
  )))
where endpoint_id = @endpointId`;

/** Applies a batch of results. Run it in a write transaction. */
export function settle(sql: Statements, settlement: Settlement, nowMs: number): number[] {
  // The fence: only lanes still at the worker's epoch are written, and only with results that they have not had.
  const owned: number[] = [];
  const accounts = new Map<number, string>();
  const erasing = new Set<number>();
  for (const { endpointId, epoch, first } of settlement.lanes) {
    const lane = sql.first<{ settled: number; accountId: string; erasedEpoch: number | null }>(
      `select l.settled, e.account_id as accountId, l.erased_epoch as erasedEpoch
       from hookwright_lanes l join hookwright_endpoints e on e.id = l.endpoint_id
       where l.endpoint_id = ? and l.epoch = ?`,
      endpointId,
      epoch,
    );
    if (lane === undefined) continue;
    owned.push(endpointId);
    if (lane.erasedEpoch === epoch) erasing.add(endpointId);
    if (lane.settled < first) accounts.set(endpointId, lane.accountId);
  }

  const requests = new KeptRequests();
  const log = (attempt: NewAttempt): void => {
    if (!erasing.has(attempt.endpointId) || !isErased(sql, attempt)) insertAttempt(sql, attempt, requests);
  };
  for (const attempt of settlement.attempts) if (accounts.has(attempt.endpointId)) log(attempt);

  const tallies = new Tallies();
  for (const retry of settlement.retries) {
    const accountId = accounts.get(retry.endpointId);
    if (accountId === undefined) continue;
    const { changes } = sql.run(RETRY, retry);
    if (changes > 0) tallies.add(accountId, retry.endpointId, "retried", nowMs, retry);
  }
  for (const blockage of settlement.blockages) if (accounts.has(blockage.endpointId)) park(sql, blockage, nowMs);
  for (const ending of settlement.endings) {
    const accountId = accounts.get(ending.endpointId);
    if (accountId === undefined) continue;
    const gone = endDelivery(sql, accountId, ending, tallies, requests);
    if (ending.attempt && !gone?.isReal) log(ending.attempt);
    if (gone?.orderingKey) promote(sql, ending.endpointId, gone.orderingKey, nowMs, ending.readingAtMs ?? nowMs);
    if (gone === undefined && ending.verdict.status === "sent") acceptLate(sql, accountId, ending, tallies);
  }
  tallies.write(sql);
  for (const request of requests.all()) sql.run(KEEP_REQUEST, request);
  for (const lane of settlement.lanes) if (accounts.has(lane.endpointId)) sql.run(SAVE_LANE, { ...lane, nowMs });
  return owned;
}

function insertAttempt(sql: Statements, attempt: NewAttempt, requests: KeptRequests): void {
  const { seq, endpointId, startedMs, durationMs, error } = attempt;
  const { batchId = null, status, responseHeaders, responseBody, failure, publicError } = attempt.exchange;
  const answer = [status, responseHeaders, responseBody, failure, error, publicError];
  sql.run(INSERT_ATTEMPT, seq, endpointId, startedMs, durationMs, requests.digestOf(attempt), batchId, answer);
}

function isErased(sql: Statements, { endpointId, seq }: NewAttempt): boolean {
  const event = sql.first<StoredEvent>(
    "select created_ms as createdMs, type from hookwright_events where seq = ?",
    seq,
  );
  return !event || portableRows(sql, DELIVERIES, [[endpointId], event.createdMs, seq, event.type]).length === 0;
}

/** Parks a key's due deliveries from the blocked one on, a bounded number at a time, if an earlier one is still there. */
function park(sql: Statements, blockage: Blockage, nowMs: number): void {
  const head = keyHead(sql, blockage.endpointId, blockage.orderingKey);
  if (head === null || head >= blockage.seq) return;
  sql.run(
    `update hookwright_pending set due_ms = ${PARKED_MS}
     where due_ms % ${BULK_MS} <= @nowMs and (endpoint_id, due_ms, seq) in (
       select endpoint_id, due_ms, seq from hookwright_pending indexed by hookwright_pending_ordering
       where endpoint_id = @endpointId and ordering_key = @orderingKey and seq >= @seq and seq < @beforeSeq
       order by seq limit 2000
     )`,
    { ...blockage, nowMs },
  );
}
