import { BULK_MS, bulkPart, PARKED_MS, type Storage } from "../contract/index.js";
import { selectByEndpoints } from "./endpoint-pages.js";
import { type Change, type Runner, select } from "./runner.js";

const DUE = `due_ms % ${BULK_MS}`;

/** The pending row `p` is a first attempt at a time that the application chose, and not the clock. */
const SCHEDULED = `p.attempts = 0 and exists (select 1 from hookwright.events where seq = p.seq and deliver_ms = p.${DUE})`;

/**
 * The due time of a lane's newest first attempt in this queue, which is when it joined. Looking only after $1 passes
 * over the dead rows of finished work, whether the planner goes by that time or by the due time.
 */
const newest = (rows: string, joined: string, addedMs = 0): string => `(
  select case when attempts = 0 and due_ms < ${PARKED_MS} and not (${SCHEDULED}) then ${DUE} end from hookwright.pending p
  where endpoint_id = l.endpoint_id and ${rows} and ${joined} > $1 + ${addedMs} order by ${joined} desc limit 1
)`;

/** Only a lane that is leased, or waits for a later time, can be stranded. */
const AHEAD = `
select endpoint_id, stamped_ms from hookwright.lanes l
where endpoint_id > $2 and endpoint_id <= $3 and (wake_ms > $1) is true and (stamped_ms > $1
  or ${newest("queue = 'fresh' and due_ms > $1", "created_ms")} > $1 or ${newest(`queued_ms < ${BULK_MS}`, "queued_ms")} > $1
  or ${newest(`queued_ms >= ${BULK_MS}`, "queued_ms", BULK_MS)} > $1)`;

/** $4 is how far ahead the lane was. First attempts are due at once, and retries keep what is left of their gaps. */
const SET_BACK: Change = {
  statement: `update hookwright.lanes
    set stamped_ms = $3, wake_ms = case when owner is not null and wake_ms > $3 + $5::bigint and $4::bigint > 0
      then case when wake_ms - $4 > $3 + $5 then wake_ms - $4 else $3 + $5 end else wake_ms end
    where endpoint_id = $1 and stamped_ms = $2 returning endpoint_id`,
  effects: [
    `update hookwright.pending as p
     set due_ms = case when attempts > 0 and ${DUE} - $4 > $3 then due_ms - $4 else $3 + ${bulkPart("due_ms")} end
     where endpoint_id = $1 and exists (select 1 from changed) and ${DUE} > $3 and due_ms < ${PARKED_MS}
       and (attempts = 0 or $4 > 0) and not (${SCHEDULED})`,
  ],
  wakeups: "select endpoint_id, $3::bigint, true from changed",
};

const HANDLERS_AHEAD = "select kind, seen_ms from hookwright.handlers where seen_ms > $1";

/** Only a worker with a handler postpones a notice, and it notes the time every minute. */
const SET_NOTICES_BACK: Change = {
  statement: "update hookwright.handlers set seen_ms = $3 where kind = $1 and seen_ms = $2 returning kind",
  effects: [
    "update hookwright.notices set due_ms = due_ms - $2 + $3 where kind = $1 and due_ms > $3 and exists (select 1 from changed)",
  ],
};

/** Clocks and statements that are under way differ by this much without anything being wrong. */
const TOLERANCE_MS = 2000;

/** `followClock`, on either database. */
export function clockFollower(db: Runner): Storage["followClock"] {
  return async (nowMs: number, leaseMs: number): Promise<number> => {
    const lanes = await selectByEndpoints<{ endpointId: number; stampedMs: number }>(db, AHEAD, nowMs + TOLERANCE_MS);
    for (const { endpointId, stampedMs } of lanes) {
      const aheadMs = stampedMs > nowMs + TOLERANCE_MS ? stampedMs - nowMs : 0;
      await db.change(SET_BACK, [endpointId, stampedMs, nowMs, aheadMs, leaseMs]);
    }
    const handlers = await select<{ kind: string; seenMs: number }>(db, HANDLERS_AHEAD, nowMs + TOLERANCE_MS);
    for (const { kind, seenMs } of handlers) await db.change(SET_NOTICES_BACK, [kind, seenMs, nowMs]);
    return lanes.length + handlers.length;
  };
}
