import { BULK_MS, type DeliveryRecord, type ReplayRecord, replayKey } from "../contract/index.js";
import { moveAttempts } from "../portable/attempts.js";
import { type Statements, withPrefixes } from "./connection.js";
import { FINISHED_ROW, removeFinished } from "./ending.js";
import { wake } from "./wake.js";

const STILL_FILLING = "select 1 from hookwright_replays where seq = ? and taken = ? and work = 'fill'";
const EXISTS = "select 1 from hookwright_endpoints where id = ? and status <> 'removed'";

const MOVE_ATTEMPT = withPrefixes(moveAttempts(FINISHED_ROW));

const QUEUE = `insert into hookwright_pending
  (endpoint_id, due_ms, queued_ms, replay_seq, was, seq, created_ms, queue, type, correlation_id, ordering_key)
  select @endpointId, @storedMs, @storedMs, @replaySeq, @was, seq, created_ms, 'requeued', type, correlation_id,
    iif(@replaySeq is null, null, ${replayKey("e.ordering_key", "@endpointId", "e.seq", "hookwright_pending")})
  from hookwright_events e where seq = @seq`;

/** `QueueStore.requeue`. Run it in a write transaction. */
export function requeue(
  sql: Statements,
  refs: readonly DeliveryRecord[],
  dueMs: number,
  replay?: ReplayRecord,
): number {
  if (replay && !sql.value(STILL_FILLING, replay.seq, replay.taken)) return 0;
  const storedMs = dueMs + (replay ? BULK_MS : 0);
  const taken = refs.filter((ref) => {
    if (!sql.value(EXISTS, ref.endpointId)) return false;
    sql.run(MOVE_ATTEMPT, ref);
    return removeFinished(sql, ref);
  });
  for (const { endpointId, seq, reason } of taken) {
    sql.run(QUEUE, {
      endpointId,
      storedMs,
      seq,
      replaySeq: replay?.seq ?? null,
      was: replay ? (reason ?? "ok") : null,
    });
  }
  for (const id of new Set(taken.map((ref) => ref.endpointId))) wake(sql, id, dueMs, replay ? "added" : "changed");
  if (replay) sql.run("update hookwright_replays set taken = taken + ? where seq = ?", taken.length, replay.seq);
  return taken.length;
}
