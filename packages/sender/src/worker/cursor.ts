import { BULK_MS, type DueDelivery, type ReadRequest } from "../stores/contract/index.js";
import type { Job } from "./read-ahead.js";

type Position = Pick<ReadRequest, "retries" | "afterDueMs" | "afterSeq" | "except">;

/** Which of a lane's deliveries a cursor reads. The first two are live. */
export type Traffic = "first attempts" | "retries" | "bulk";

/** With no news, a busy lane still looks this often for retries that have come due. */
const LOOK_AGAIN_MS = 1000;

/**
 * A lane's place among its first attempts, its retries or its bulk, with the jobs that it has read there. It reads on
 * and never rescans finished work, and goes back only when it is told of something due earlier.
 */
export class Cursor {
  /** Jobs that can be sent, in order. */
  readonly ready: Job[] = [];
  readonly #traffic: Traffic;
  /** What is added to the due times of its deliveries where they are stored. */
  readonly #addedMs: number;
  #dueMs: number;
  #seq = 0;
  #rewindToMs = Number.POSITIVE_INFINITY;
  /** It has gone back, so a read could find jobs that are already in hand, and must leave them out. */
  #rewound = false;
  #readAtMs = 0;
  #backlogMs = Number.POSITIVE_INFINITY;
  #reading: { limit: number; nowMs: number } | null = null;

  constructor(traffic: Traffic, floorMs: number) {
    this.#traffic = traffic;
    this.#addedMs = traffic === "bulk" ? BULK_MS : 0;
    this.#dueMs = floorMs + this.#addedMs;
  }

  /** Its last read was full, so more is likely to be due. */
  get isBehind(): boolean {
    return this.#backlogMs < Number.POSITIVE_INFINITY;
  }

  /** Where its last read ended, if that was full. Going back does not lower it, or it could keep going back to one place. */
  get backlogMs(): number {
    return this.#backlogMs;
  }

  /** It has more reason to read than that some time has passed. */
  get hasNews(): boolean {
    return this.#readAtMs === 0 || this.#rewindToMs < Number.POSITIVE_INFINITY;
  }

  /** Whether a read may find something. */
  hasUnread(nowMs: number): boolean {
    return this.#reading === null && this.#readAtMs <= nowMs;
  }

  /** Nothing to send and nothing to read. */
  isSpent(nowMs: number): boolean {
    return this.ready.length === 0 && this.#reading === null && this.#readAtMs > nowMs;
  }

  /** Something has become due at `dueMs`, or will. */
  expect(dueMs: number): void {
    this.#rewindToMs = Math.min(this.#rewindToMs, dueMs + this.#addedMs);
    this.#readAtMs = Math.min(this.#readAtMs, dueMs);
  }

  /** Where to read. `inHandAfter` gives the events in hand that a read from a position could find. */
  startRead(limit: number, nowMs: number, inHandAfter: (dueMs: number, seq: number) => number[]): Position {
    if (this.#rewindToMs <= this.#dueMs) {
      this.#dueMs = this.#rewindToMs;
      this.#seq = 0;
      this.#rewound = true;
    }
    this.#rewindToMs = Number.POSITIVE_INFINITY;
    this.#readAtMs = nowMs + LOOK_AGAIN_MS;
    this.#reading = { limit, nowMs };
    const except = this.#rewound ? inHandAfter(this.#dueMs, this.#seq) : [];
    this.#rewound = except.length > 0;
    return { retries: this.#traffic === "retries", afterDueMs: this.#dueMs, afterSeq: this.#seq, except };
  }

  /** Moves past what was read. `null` for a read that failed or is void, which is then made again. */
  endRead(deliveries: readonly DueDelivery[] | null): void {
    const { limit = 0, nowMs = 0 } = this.#reading ?? {};
    this.#reading = null;
    const last = deliveries?.at(-1);
    if (last) [this.#dueMs, this.#seq] = [last.dueMs, last.seq];
    this.#backlogMs = deliveries?.length === limit ? this.#dueMs : Number.POSITIVE_INFINITY;
    if (deliveries === null || this.isBehind) this.#readAtMs = 0;
    // A read of first attempts steps over the retries that are due. The next one need not step over them again.
    else if (this.#traffic === "first attempts" && this.#dueMs < nowMs) [this.#dueMs, this.#seq] = [nowMs, 0];
  }
}
