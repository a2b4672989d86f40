import type { Verdict } from "../policy/index.js";
import type { Blockage, Ending, NewAttempt, PendingRef, Retry, Timing } from "../stores/contract/index.js";
import { NO_BODY } from "../stores/unpack-lane.js";
import type { Lane } from "./lane.js";
import { fitsFinishedRow } from "./logged-attempts.js";
import type { Job } from "./read-ahead.js";

/** What became of one job, or of one request that will be repeated. It is written whole or not at all. */
export interface JobResult {
  /** Rises with each result of one worker. */
  readonly number: number;
  /** About what it adds to a batch. */
  readonly bytes: number;
  readonly job: Job | null;
  readonly attempt: NewAttempt | null;
  readonly change:
    | { kind: "end"; row: Ending }
    | { kind: "retry"; row: Retry }
    | { kind: "block"; row: Blockage }
    | { kind: "release" }
    | null;
  /** It was the lane's last in a batch that may have been written, so no later batch may reach past it. */
  endsDoubt: boolean;
}

/** One lane's results, oldest first, and how writing them has gone. */
export interface LaneResults {
  readonly results: JobResult[];
  /** Since when batches have failed, with none of this lane's written in between. */
  refusedSinceAt: number | null;
  /** Its first result was refused by itself. It is sent by itself from then on, and not before this time. */
  aloneAt: number | null;
}

const ROW_BYTES = 200;

/** Results that have yet to be written. */
export class Unsettled {
  readonly byLane: Map<Lane, LaneResults> = new Map();
  count = 0;
  bytes = 0;
  /** Something waits for one of them to be written: an ordering key, or the maker of a call. */
  awaited = false;
  #number = 0;

  /** A request whose job is to be sent again. */
  log(lane: Lane, attempt: NewAttempt): void {
    this.#add(lane, null, attempt, null);
  }

  end(lane: Lane, job: Job, verdict: Verdict, endedMs: number, timing: Timing, attempt: NewAttempt | null): void {
    const { endpointId, dueMs, seq, orderingKey } = job.delivery;
    const { durationMs, band } = timing;
    const inRow = attempt && fitsFinishedRow(verdict, attempt) ? attempt : null;
    const readingAtMs = orderingKey === null ? null : lane.readAhead.readingAtMs(endedMs);
    const row = { endpointId, dueMs, seq, verdict, endedMs, durationMs, band, attempt: inRow, readingAtMs };
    this.#add(lane, job, attempt, { kind: "end", row });
    this.awaited ||= orderingKey !== null || verdict.outcome !== null;
  }

  retry(lane: Lane, job: Job, retry: Omit<Retry, keyof PendingRef>, attempt: NewAttempt): void {
    const { endpointId, dueMs, seq } = job.delivery;
    this.#add(lane, job, attempt, { kind: "retry", row: { endpointId, dueMs, seq, ...retry } });
  }

  /** The job waits behind an earlier one of its key. If that has ended by now, it stays due and is read again. */
  block(lane: Lane, job: Job): void {
    const { endpointId, seq, orderingKey } = job.delivery;
    const beforeSeq = lane.readAhead.parkingEnd(job.delivery);
    this.#add(lane, job, null, {
      kind: "block",
      row: { endpointId, orderingKey: orderingKey as string, seq, beforeSeq },
    });
    this.awaited = true;
  }

  /** The lane's last result. */
  release(lane: Lane): void {
    this.#add(lane, null, null, { kind: "release" });
  }

  /** The lane's results so far. */
  of(lane: Lane): LaneResults {
    let own = this.byLane.get(lane);
    if (own === undefined) {
      own = { results: [], refusedSinceAt: null, aloneAt: null };
      this.byLane.set(lane, own);
    }
    return own;
  }

  /** Forgets the lane's first results, or all of them. */
  remove(lane: Lane, count: number = Number.POSITIVE_INFINITY): void {
    const { results } = this.of(lane);
    for (const { bytes } of results.splice(0, count)) {
      this.count -= 1;
      this.bytes -= bytes;
    }
    if (results.length === 0) this.byLane.delete(lane);
  }

  #add(lane: Lane, job: Job | null, attempt: NewAttempt | null, change: JobResult["change"]): void {
    const { responseHeaders, responseBody } = attempt?.exchange ?? {};
    const bytes =
      ROW_BYTES + (responseHeaders?.length ?? 0) + (responseBody?.length ?? 0) + (attempt?.error?.length ?? 0);
    this.of(lane).results.push({ number: ++this.#number, bytes, job, attempt, change, endsDoubt: false });
    // The rest of the job is needed until its result is written, and the body is not.
    if (job) job.delivery.body = NO_BODY;
    this.count += 1;
    this.bytes += bytes;
  }
}
