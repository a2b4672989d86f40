import { BULK_MS, type DueDelivery, type ReadRequest } from "../stores/contract/index.js";
import { Cursor } from "./cursor.js";

/** A delivery in a worker's hands, from when it is read until its result has been settled. */
export interface Job {
  readonly delivery: DueDelivery;
  /** The read-ahead's generation when it was read. */
  readonly generation: number;
  /** Its next request is the one that follows a refused signature during a rotation. */
  previousSecret: boolean;
  /** Whether that refusal named the signature or the credentials, as a 400 does not. */
  wasUnauthorized?: boolean;
  /** Set once its batch has been split. It then shares a request only with the jobs of the same part. */
  part?: symbol | undefined;
}

/** A read that is under way. */
export interface Read {
  readonly cursor: Cursor;
  readonly generation: number;
  readonly request: ReadRequest;
}

/** While there are first attempts to make, retries still get one turn in this many, so that none waits for ever. */
const RETRY_TURN = 16;

/**
 * What one lane has read and not yet settled. First attempts are read apart from retries and go before them, so events
 * that keep failing use only the pace that the others leave. Bulk is read apart from both, and goes last.
 */
export class ReadAhead {
  readonly cursors: readonly [firstAttempts: Cursor, retries: Cursor, bulk: Cursor];
  readonly #endpointId: number;
  readonly #inHand = new Set<Job>();
  /**
   * For each ordering key, the job that is ready or in flight, followed by any that wait for it. A key normally has one
   * due delivery, but a late commit or a cancel can make a second one due.
   */
  readonly #busyKeys = new Map<string, Job[]>();
  #keyedInHand = 0;
  #floorMs: number;
  #generation = 0;
  #taken = 0;

  constructor(endpointId: number, floorMs: number) {
    this.cursors = [new Cursor("first attempts", floorMs), new Cursor("retries", floorMs), new Cursor("bulk", floorMs)];
    this.#endpointId = endpointId;
    this.#floorMs = floorMs;
  }

  /** The job that `take` would give. */
  get next(): Job | undefined {
    return this.#nextLine()[0];
  }

  /** Nothing to send and nothing to read. A job with an ordering key counts as more, since settling it frees the next. */
  isSpent(nowMs: number): boolean {
    return this.#keyedInHand === 0 && this.cursors.every((cursor: Cursor) => cursor.isSpent(nowMs));
  }

  /** How far it has got among its first attempts: to the present, unless it has a backlog. */
  readingAtMs(nowMs: number): number {
    return Math.min(nowMs, this.cursors[0].backlogMs);
  }

  /** Deliveries have become due at `dueMs`, or will. They may be live or bulk. */
  expect(dueMs: number, which: "first attempts" | "retries" | "any"): void {
    this.#floorMs = Math.min(this.#floorMs, dueMs);
    if (which !== "retries") this.cursors[0].expect(dueMs);
    if (which !== "first attempts") this.cursors[1].expect(dueMs);
    this.cursors[2].expect(dueMs);
  }

  /** Forgets all that has not been sent, to read it afresh. */
  discard(): void {
    this.#generation += 1;
    const waiting = [...this.#busyKeys.values()].flatMap((jobs) => jobs.splice(1));
    for (const job of waiting) this.#drop(job);
    for (const { ready } of this.cursors) for (const job of ready.splice(0)) this.settled(job);
    this.expect(this.#floorMs, "any");
  }

  startRead(cursor: Cursor, limit: number, maxBodyBytes: number, nowMs: number): Read {
    const position = cursor.startRead(limit, nowMs, (dueMs, seq) => this.#inHandAfter(cursor, dueMs, seq));
    return {
      cursor,
      generation: this.#generation,
      request: { endpointId: this.#endpointId, limit, maxBodyBytes, ...position },
    };
  }

  /** Takes in a read, or `null` for one that failed. Returns the jobs that are to be settled without a request. */
  endRead({ cursor, generation }: Read, found: readonly DueDelivery[] | null): Job[] {
    const deliveries = generation === this.#generation ? found : null;
    cursor.endRead(deliveries);
    const blocked: Job[] = [];
    for (const delivery of deliveries ?? []) {
      const job: Job = { delivery, generation, previousSecret: false };
      this.#inHand.add(job);
      if (delivery.orderingKey !== null) this.#keyedInHand += 1;
      if (delivery.turn === "blocked") blocked.push(job);
      else this.#line(job);
    }
    return blocked;
  }

  take(): Job {
    const job = this.#nextLine().shift() as Job;
    this.#taken += 1;
    return job;
  }

  /** The jobs that one request could carry, in order, starting with `next`. Bulk gets the room that live ones leave. */
  upcoming(most: number): Job[] {
    const [firstAttempts, , bulk] = this.cursors;
    const line = this.#nextLine();
    const jobs = line.slice(0, most);
    return line === firstAttempts.ready && !firstAttempts.isBehind
      ? jobs.concat(bulk.ready.slice(0, most - jobs.length))
      : jobs;
  }

  /** Takes the first of the `upcoming` jobs, which is one turn however many they are. */
  takeMany(count: number): Job[] {
    const jobs = this.#nextLine().splice(0, count);
    this.#taken += 1;
    return jobs.concat(this.cursors[2].ready.splice(0, count - jobs.length));
  }

  /** Returns jobs that are still to be sent. One from before a `discard` is read afresh instead. */
  putBack(jobs: readonly Job[]): void {
    for (const job of jobs.toReversed()) {
      if (job.generation === this.#generation) this.#cursorOf(job).ready.unshift(job);
      else this.settled(job);
    }
  }

  /** The job's result is in the database. */
  settled(job: Job): void {
    this.#drop(job);
    const { orderingKey, turn } = job.delivery;
    // Reads pass over an event that is in hand, and after a discard or a cancel it may have been queued anew.
    if (job.generation !== this.#generation || turn === "cancelled") this.expect(this.#floorMs, "any");

    if (orderingKey === null || turn === "blocked") return;
    const waiting = this.#busyKeys.get(orderingKey)?.slice(1) ?? [];
    this.#busyKeys.delete(orderingKey);
    for (const next of waiting) this.#line(next);
  }

  /**
   * Where parking must stop behind this blocked delivery. Say that event 7 of its key is in flight when events 5 and 6
   * commit late. Then 6 is blocked and is parked, but 7 must stay where its result will look for it, so this gives 7.
   * Usually no later event is in hand, and it gives a number above all events.
   */
  parkingEnd({ orderingKey, seq }: DueDelivery): number {
    let next = Number.MAX_SAFE_INTEGER;
    for (const { delivery } of this.#busyKeys.get(orderingKey as string) ?? []) {
      if (delivery.seq > seq) next = Math.min(next, delivery.seq);
    }
    return next;
  }

  #nextLine(): Job[] {
    const [{ ready: firstAttempts }, { ready: retries }, { ready: bulk }] = this.cursors;
    // Bulk does not take the turn of live deliveries that are only waiting to be read.
    if (firstAttempts.length + retries.length === 0 && !this.cursors[0].isBehind) return bulk;
    const retriesTurn =
      firstAttempts.length === 0 || (retries.length > 0 && this.#taken % RETRY_TURN === RETRY_TURN - 1);
    return retriesTurn ? retries : firstAttempts;
  }

  #cursorOf({ delivery }: Job): Cursor {
    return this.cursors[delivery.dueMs >= BULK_MS ? 2 : delivery.attempts > 0 ? 1 : 0];
  }

  #line(job: Job): void {
    const { orderingKey } = job.delivery;
    if (orderingKey !== null) {
      const line = this.#busyKeys.get(orderingKey);
      if (line) {
        line.push(job);
        return;
      }
      this.#busyKeys.set(orderingKey, [job]);
    }
    this.#cursorOf(job).ready.push(job);
  }

  #drop(job: Job): void {
    this.#inHand.delete(job);
    if (job.delivery.orderingKey !== null) this.#keyedInHand -= 1;
  }

  #inHandAfter(cursor: Cursor, dueMs: number, seq: number): number[] {
    const seqs: number[] = [];
    for (const job of this.#inHand) {
      const { delivery } = job;
      const after = this.#cursorOf(job) === cursor && (delivery.dueMs - dueMs || delivery.seq - seq) > 0;
      if (after || job.generation !== this.#generation) seqs.push(delivery.seq);
    }
    return seqs;
  }
}
