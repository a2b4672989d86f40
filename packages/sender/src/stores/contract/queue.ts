import type { DeliveryStatus } from "../../model/index.js";
import type { Verdict } from "../../policy/index.js";
import type { EndpointRecord } from "./endpoints.js";
import type { DeliveryRecord, DeliveryRef } from "./log.js";
import type { ReplayRecord } from "./replays.js";

/** The due time of a delivery that waits for something other than time: approval, or its ordering key. */
export const PARKED_MS: number = Number.MAX_SAFE_INTEGER;

/**
 * Added to the `due_ms` and `queued_ms` of a bulk delivery. That gives bulk a range of its own in the same indexes, after
 * every live delivery and before the parked ones, so a search for live ones never steps over it.
 */
export const BULK_MS: number = 2 ** 52;

/** When a delivery is really due, given its stored due time. */
export function dueTime(storedMs: number): number {
  return storedMs % BULK_MS;
}

/** SQL for what has been added to a stored time: `BULK_MS` or 0. */
export function bulkPart(column: string): string {
  return `(case when ${column} >= ${BULK_MS} then ${BULK_MS} else 0 end)`;
}

/** SQL for when a pending row joined its queue. */
export const QUEUED_AT: string = `coalesce(queued_ms % ${BULK_MS}, created_ms)`;

/**
 * Changes to pending deliveries from outside their lane. Each wakes the lanes that it touches. Removing the pending
 * row is the one compare-and-set that ends a delivery, here and in `settle`.
 */
export interface QueueStore {
  /** Ends one delivery. False if it did not have one of these statuses. */
  end(ref: DeliveryRef, from: readonly DeliveryStatus[], verdict: Verdict, nowMs: number): Promise<boolean>;
  /** Ends up to `limit` of an endpoint's pending and held deliveries, unless the endpoint has changed since. */
  endLane(endpoint: EndpointRecord, verdict: Verdict, nowMs: number, limit: number): Promise<number>;
  /** The same, for pending deliveries that joined the queue before `beforeMs`. */
  endOld(endpoint: EndpointRecord, beforeMs: number, verdict: Verdict, nowMs: number, limit: number): Promise<number>;
  /** Ends up to `limit` deliveries whose deadline has passed. */
  expire(verdict: Verdict, nowMs: number, limit: number): Promise<number>;
  /** Dispatches a held call, with this body. False if it was not held. */
  approve(ref: DeliveryRef, body: string, nowMs: number, deadlineMs: number): Promise<boolean>;
  /**
   * Makes ended deliveries pending, with no ordering key and no deadline. Those of removed endpoints stay. With `replay`
   * they are bulk, and are taken by it under the rule of `ReplayStore`.
   */
  requeue(refs: readonly DeliveryRecord[], dueMs: number, replay?: ReplayRecord): Promise<number>;
  /** Makes an endpoint's future retries due, or `only` one of them. */
  hasten(endpointId: number, only: DeliveryRef | null, nowMs: number): Promise<number>;
}

const QUEUES: Partial<Record<DeliveryStatus, string[]>> = { pending: ["fresh", "requeued"], held: ["held"] };

/** The values of a pending row's `queue` that stand for these statuses. */
export function queuesOf(statuses: readonly DeliveryStatus[]): string[] {
  return statuses.flatMap((status: DeliveryStatus) => QUEUES[status] ?? []);
}
