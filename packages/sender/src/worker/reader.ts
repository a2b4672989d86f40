import type { Core } from "../core/index.js";
import type { LaneRead } from "../stores/contract/index.js";
import type { Cursor } from "./cursor.js";
import { PAUSE_AFTER_FAULT_MS } from "./dispatcher.js";
import { type Lane, MIN_READ_AHEAD } from "./lane.js";
import type { Job, Read } from "./read-ahead.js";

/**
 * How many jobs a worker keeps ready across all its lanes. Each lane gets an equal share, and at least a few. Lanes that
 * answer quickly share only with each other, or hundreds that hang would leave them a few rows for each read.
 */
const ROW_BUDGET = 4096;
const MAX_LANE_ROWS = 1024;
/** Lanes that send batches share this many jobs more, or a busy worker could not fill their requests. */
const BATCH_ROW_BUDGET = 16_384;
const MAX_BATCH_LANE_ROWS = 2048;
/** One read stops taking such lanes at this many rows, so that sending goes on beside reading and no lane waits long. */
const BATCH_ROWS_PER_READ = 2048;
/** The bodies that come with them are small enough to stay within this. A larger one is fetched when it is sent. */
const BYTE_BUDGET = 32 * 1024 * 1024;

/** What the reader tells the rest of the worker. */
export interface ReaderEvents {
  onRead(lane: Lane, blocked: Job[]): void;
  /** The lane's endpoint has changed since it was opened. */
  onStale(lane: Lane): void;
  onError(error: unknown): void;
}

/** Keeps lanes supplied, with one read at a time for all that have room. */
export class Reader {
  readonly #core: Core;
  readonly #lanes: ReadonlyMap<number, Lane>;
  readonly #events: ReaderEvents;
  #busy = false;
  #pausedUntilAt = 0;
  /** How many lanes were answering quickly at the last read. */
  #quick = 1;
  /** How many lanes sent batches at the last read. */
  #batching = 1;
  /** Those of them that the last read left out. They go first in the next. */
  #passedOver: Lane[] = [];

  constructor(core: Core, lanes: ReadonlyMap<number, Lane>, events: ReaderEvents) {
    this.#core = core;
    this.#lanes = lanes;
    this.#events = events;
  }

  /** Starts a read if the lane is running low. */
  check(lane: Lane, steadyAt: number): void {
    if (this.#busy || steadyAt < this.#pausedUntilAt) return;
    const nowMs = this.#core.time.now(steadyAt);
    if (lane.readAhead.cursors.every((cursor: Cursor) => this.#room(lane, cursor, steadyAt, nowMs, 1 / 2) === 0))
      return;
    this.#busy = true;
    setImmediate(() => void this.#read());
  }

  /** How many rows the cursor could take, or 0 while more than `lowWater` of its supply is left. */
  #room(lane: Lane, cursor: Cursor, steadyAt: number, nowMs: number, lowWater: number): number {
    if (!cursor.hasUnread(nowMs)) return 0;
    // Hundreds of lanes that hang would each be looked at every second, in the read that healthy ones wait for.
    if (!cursor.hasNews && lane.isStuck(steadyAt)) return 0;
    const size = this.#size(lane);
    return cursor.ready.length <= size * lowWater ? size - cursor.ready.length : 0;
  }

  #size(lane: Lane): number {
    return lane.readAheadSize(
      lane.batchSize > 1
        ? Math.min(MAX_BATCH_LANE_ROWS, Math.floor(BATCH_ROW_BUDGET / this.#batching))
        : Math.min(MAX_LANE_ROWS, Math.floor(ROW_BUDGET / this.#sharers(lane))),
    );
  }

  #sharers(lane: Lane): number {
    return lane.isQuick ? this.#quick : this.#lanes.size;
  }

  /** A lane that keeps more jobs than its share gets no more bytes for them. */
  #maxBodyBytes(lane: Lane): number {
    const rows = this.#sharers(lane) * Math.max(MIN_READ_AHEAD, this.#size(lane));
    return Math.floor(BYTE_BUDGET / Math.max(ROW_BUDGET, rows));
  }

  async #read(): Promise<void> {
    const { storage, time } = this.#core;
    const steadyAt = time.steady();
    const nowMs = time.now(steadyAt);
    const lanes = [...this.#lanes.values()];
    this.#quick = lanes.filter((lane: Lane) => lane.isQuick).length || 1;
    this.#batching = lanes.filter((lane: Lane) => lane.batchSize > 1).length || 1;
    const reads = this.#startReads(steadyAt, nowMs);

    let found: LaneRead[] = [];
    try {
      const requests = reads.map(([, { request }]) => request);
      if (requests.length > 0) found = await storage.lanes.read(requests, nowMs);
    } catch (error) {
      this.#pausedUntilAt = time.steady() + PAUSE_AFTER_FAULT_MS;
      if (reads.some(([lane]) => lane.phase !== "released")) this.#events.onError(error);
    }
    for (const [index, [lane, read]] of reads.entries()) this.#hand(lane, read, found[index]);
    this.#busy = false;
    const endedAt = time.steady();
    for (const lane of this.#lanes.values()) this.check(lane, endedAt);
  }

  #startReads(steadyAt: number, nowMs: number): [Lane, Read][] {
    const reads: [Lane, Read][] = [];
    let batchRows = 0;
    for (const lane of new Set([...this.#passedOver.splice(0), ...this.#lanes.values()])) {
      const batches = lane.batchSize > 1;
      if (batches && batchRows >= BATCH_ROWS_PER_READ) {
        this.#passedOver.push(lane);
        continue;
      }
      for (const cursor of lane.readAhead.cursors) {
        const room = this.#room(lane, cursor, steadyAt, nowMs, 3 / 4);
        if (room > 0) reads.push([lane, lane.readAhead.startRead(cursor, room, this.#maxBodyBytes(lane), nowMs)]);
        // Most lanes have only first attempts, so a look for retries or bulk counts only when it has been finding them.
        if (batches && (cursor.isBehind || cursor === lane.readAhead.cursors[0])) batchRows += room;
      }
    }
    return reads;
  }

  #hand(lane: Lane, read: Read, found: LaneRead | undefined): void {
    // What is published after an endpoint has changed never goes out under its old settings.
    const stale = found !== undefined && found.revision !== lane.endpoint.revision;
    if (stale && lane.admitted !== null && lane.phase !== "released") this.#events.onStale(lane);
    this.#events.onRead(lane, lane.readAhead.endRead(read, found?.deliveries ?? null));
  }
}
