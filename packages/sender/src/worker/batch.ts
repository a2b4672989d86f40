import { type Blockage, dueTime, type Settlement } from "../stores/contract/index.js";
import type { DatabaseTime } from "../time/index.js";
import type { Lane } from "./lane.js";
import type { Job } from "./read-ahead.js";
import type { JobResult } from "./unsettled.js";

/** The results that one statement writes: for each of some lanes, its first so many. */
export type Batch = Map<Lane, readonly JobResult[]>;

/** The store's form of a batch. */
export function settlementOf(batch: Batch, time: DatabaseTime): Settlement {
  const settlement: Settlement = { lanes: [], attempts: [], endings: [], retries: [], blockages: [] };
  const nowMs = time.now();
  for (const [lane, results] of batch) {
    const blockages = new Map<string, Blockage>();
    let lowestDueMs = nowMs;
    for (const result of results) {
      const { attempt, change } = result;
      if (attempt && !(change?.kind === "end" && change.row.attempt)) settlement.attempts.push(attempt);
      if (change?.kind === "end") settlement.endings.push(change.row);
      else if (change?.kind === "retry") settlement.retries.push(change.row);
      else if (change?.kind === "block" && change.row.seq < (blockages.get(change.row.orderingKey)?.seq ?? Infinity)) {
        blockages.set(change.row.orderingKey, change.row);
      }
      lowestDueMs = Math.min(lowestDueMs, makesDueAt(result) ?? nowMs);
    }
    settlement.blockages.push(...blockages.values());

    const [first, last] = [results[0], results.at(-1)] as [JobResult, JobResult];
    // Polls go on after a batch has failed, and drop a released lane's news. So a release that is sent again lets the
    // lane be leased at once, for its next owner to see how things stand.
    const releaseAtMs =
      last.change?.kind !== "release" ? null : last.endsDoubt ? nowMs : Math.max(lane.returnMs, nowMs);
    const { endpointId, epoch, standing } = lane;
    const state = lane.saved(time);
    settlement.lanes.push({
      endpointId,
      epoch,
      first: first.number,
      last: last.number,
      standing,
      state,
      lowestDueMs,
      releaseAtMs,
    });
  }
  return settlement;
}

/**
 * Writing a result can make a delivery due: the job's own retry, the next of its ordering key, or the job itself if what
 * blocked it has ended. This is when, so that the lane knows to read again then.
 */
export function makesDueAt({ job, change }: JobResult): number | null {
  if (change?.kind === "retry") return change.row.nextDueMs;
  if (change?.kind === "end") return change.row.readingAtMs;
  return change?.kind === "block" ? dueTime((job as Job).delivery.dueMs) : null;
}
