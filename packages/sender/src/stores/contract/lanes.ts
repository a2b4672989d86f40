import type { Verdict } from "../../policy/index.js";
import type { EndpointRecord } from "./endpoints.js";
import type { NewAttempt } from "./log.js";

/** One worker's ownership of one lane. */
export interface Lease {
  endpointId: number;
  epoch: number;
}

/** How a lane's last request went: 1 if it was answered, -1 if it was not, and 0 before the first. */
export type Standing = -1 | 0 | 1;

/** A lane that a poll has leased. The epoch stays as it was if the worker already owned it. */
export interface Claim {
  endpoint: EndpointRecord;
  epoch: number;
  /** `LaneState` as JSON. */
  state: string;
  /** Nothing is due earlier without a wake-up that says so. Reads start here, past the dead rows of finished work. */
  floorMs: number;
  /** Its last owner never released it, so its state is out of date. */
  abandoned: boolean;
  standing: Standing;
}

/** News for a lane that the worker owns. */
export interface Wakeup {
  endpointId: number;
  /** The earliest due time among the new deliveries. */
  dueMs: number;
  /** The endpoint or its pending deliveries were changed, so what was read ahead is void. */
  changed: boolean;
}

/** One look for work. */
export interface PollRequest {
  workerId: string;
  leaseMs: number;
  /** Most lanes to lease. */
  room: number;
  /** The last poll's `seen`, to pass over what it has looked at; `null` to look at all. */
  seen: string | null;
  /** Leases only lanes that fell due from `fromMs` on, have at least this standing, and are of other accounts. */
  only: { fromMs: number; standing: Standing; exceptAccounts: readonly string[] } | null;
}

/** What a poll found. */
export interface Polled {
  nowMs: number;
  seen: string | null;
  wakeups: Wakeup[];
  claims: Claim[];
  /** The intake has rows that an earlier poll may not have seen. */
  intake: boolean;
}

/** Where to read one lane. Rows come in order of due time and then `seq`, after the position given. */
export interface ReadRequest {
  endpointId: number;
  /** Live deliveries that have been tried before, or else those that have not. */
  retries: boolean;
  /** From `BULK_MS` on, the read is of bulk deliveries, tried or not. */
  afterDueMs: number;
  afterSeq: number;
  limit: number;
  /** A larger body is left `unread`. */
  maxBodyBytes: number;
  /** Events that the worker already has in hand. */
  except: readonly number[];
}

/** Names a pending row. One that has been cancelled or rescheduled since no longer matches. */
export interface PendingRef {
  endpointId: number;
  /** As it is stored. See `dueTime`. */
  dueMs: number;
  seq: number;
}

/** A delivery that is due. */
export interface DueDelivery extends PendingRef {
  /**
   * `send`: it can go. `blocked`: an earlier one has its ordering key. `cancelled`: it only keeps a cancelled
   * delivery's place in its key, so that the lane's owner alone moves keys on. `unread`: it can go once its
   * body has been fetched.
   */
  turn: "send" | "blocked" | "cancelled" | "unread";
  eventId: string;
  type: string;
  /** Empty unless its turn is `send`. */
  body: Buffer;
  bodyBytes: number;
  traceParent: string | null;
  attempts: number;
  /** When its retry window opened, on its endpoint's own clock. */
  windowStartMs: number | null;
  deadlineMs: number | null;
  orderingKey: string | null;
  /** Stays the same through its retries, and changes when it is resent or replayed. */
  queuedMs: number | null;
}

/** One lane's due deliveries, with the revision that its endpoint had at that moment. */
export interface LaneRead {
  revision: number;
  deliveries: DueDelivery[];
}

/** How long an attempt took, for the hourly figures. */
export interface Timing {
  durationMs: number;
  /** The `Tally` band that it counts in. */
  band: number;
}

/** The timing of a delivery that ended without a request. */
export const NO_REQUEST: Timing = { durationMs: 0, band: -1 };

/** A delivery that has ended. */
export interface Ending extends PendingRef, Timing {
  verdict: Verdict;
  endedMs: number;
  /** An accepted attempt, to keep in the finished row. If the pending row has gone, it is logged like any other. */
  attempt: NewAttempt | null;
  /**
   * With an ordering key, the due time that the lane is reading at. The key's next delivery falls due then, or when it was
   * queued if that is later. So it keeps its turn in a backlog, and the lane need not go back far for it.
   */
  readingAtMs: number | null;
}

/** A delivery to try again. A bulk one stays bulk. */
export interface Retry extends PendingRef, Timing {
  nextDueMs: number;
  attempts: number;
  windowStartMs: number;
}

/** An ordering key whose deliveries from `seq` on wait behind an earlier one. */
export interface Blockage {
  endpointId: number;
  orderingKey: string;
  seq: number;
  /** Parking stops short of this one. After a late commit it may be in flight, and its result needs its row unmoved. */
  beforeSeq: number;
}

/** A lane's part in a settlement. */
export interface LaneUpdate extends Lease {
  /**
   * A worker numbers its results in rising order, and these are the lane's first and last in this batch. They are
   * written only if none from `first` on has been, so results that are sent twice, whole or in parts, count once.
   */
  first: number;
  last: number;
  standing: Standing;
  state: string;
  /** No row that this settlement reschedules is due earlier. */
  lowestDueMs: number;
  /** Gives the lane up, to be leased again when it has work but not before this time. */
  releaseAtMs: number | null;
}

/** A batch of results. */
export interface Settlement {
  lanes: LaneUpdate[];
  /** Those that no ending has. */
  attempts: NewAttempt[];
  endings: Ending[];
  retries: Retry[];
  blockages: Blockage[];
}

/** What a worker does with lanes. */
export interface LaneStore {
  /** Takes the wake-ups of free lanes and of the worker's own, and leases free or abandoned lanes that are due. */
  poll(request: PollRequest): Promise<Polled>;
  /** Whether a poll from the very beginning would find something that one from `seen` passes over. */
  passesOver(workerId: string, seen: string): Promise<boolean>;
  /** Extends the leases that are still the worker's, and returns their endpoint ids. */
  renew(workerId: string, leases: readonly Lease[], leaseMs: number): Promise<number[]>;
  /** A plain read, with a result for each request. */
  read(requests: readonly ReadRequest[], nowMs: number): Promise<LaneRead[]>;
  /** Applies the batch to the lanes whose epoch still matches, and returns the endpoint ids of those. */
  settle(settlement: Settlement, nowMs: number): Promise<number[]>;
}
