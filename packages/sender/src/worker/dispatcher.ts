import { setTimeout as sleep } from "node:timers/promises";
import type { Core } from "../core/index.js";
import type { Answer, Capacity } from "../destinations/destination.js";
import { type OutcomeWord, verdictOf } from "../policy/index.js";
import { NO_REQUEST } from "../stores/contract/index.js";
import { WatchList } from "../time/index.js";
import { Bodies } from "./bodies.js";
import { conclude } from "./conclude.js";
import { bodyBytesOf, Flight } from "./flight.js";
import { type Admitted, type Lane, SLOW_MS } from "./lane.js";
import { Lineup } from "./lineup.js";
import { packedCount } from "./packing.js";
import type { Job } from "./read-ahead.js";
import type { Settler } from "./settler.js";
import { Sockets } from "./sockets.js";

/** How long a worker leaves the database alone after an error. */
export const PAUSE_AFTER_FAULT_MS = 250;

/** What a dispatcher works with. */
export interface DispatcherParts {
  concurrency: number;
  maxSockets: number;
  lanes: ReadonlyMap<number, Lane>;
  settler: Settler;
  /** A lane has used a job. */
  onTaken(lane: Lane, steadyAt: number): void;
  /** There is a new result. */
  onResult(): void;
  report(error: unknown): void;
}

/** Decides which lane sends next, within the worker's limits and each lane's own. */
export class Dispatcher {
  readonly #core: Core;
  readonly #parts: DispatcherParts;
  readonly #lineup = new Lineup();
  /** Lanes that wait for a token or for a pause to end. */
  readonly #timers = new Map<Lane, NodeJS.Timeout | undefined>();
  /** Lanes that wait for a socket, longest first. */
  readonly #wantSockets = new Set<Lane>();
  readonly #sockets: Sockets;
  readonly #bodies: Bodies;
  readonly #flights = new WatchList<Flight>();
  #counted = 0;
  #filling = false;
  #saturated = false;

  constructor(core: Core, parts: DispatcherParts) {
    this.#core = core;
    this.#parts = parts;
    this.#sockets = new Sockets(parts.maxSockets);
    this.#bodies = new Bodies(core);
  }

  get inFlight(): number {
    return this.#flights.items.length;
  }

  /** Some lane could send if there were a slot. */
  get isSaturated(): boolean {
    return this.#saturated;
  }

  /** Some lane that answers quickly could send if there were a socket. */
  get lacksSockets(): boolean {
    return [...this.#wantSockets].some((lane: Lane) => lane.isQuick);
  }

  /** Sends for the lane now, or as soon as its turn comes. */
  offer(lane: Lane): void {
    this.#line(lane);
    this.#fillSoon();
  }

  /** Frees the slots of requests that have become slow. */
  sweep(): void {
    const nowAt = performance.now();
    for (const lane of this.#wantSockets) if (!lane.wantsSlot()) this.#wantSockets.delete(lane);
    for (const flight of this.#flights.items) {
      flight.arrived(nowAt);
      if (!flight.counted || nowAt - flight.startedAt < SLOW_MS) continue;
      this.#freeSlot(flight);
      flight.lane.requestSlowed();
    }
    this.#fillSoon();
  }

  stop(): void {
    for (const timer of this.#timers.values()) clearTimeout(timer);
    this.#timers.clear();
  }

  #line(lane: Lane): void {
    while (lane.isSlow && this.#send(lane));
    if (lane.isSlow || !lane.wantsSlot()) return;
    this.#lineup.add(lane, lane.inFlight * this.#parts.lanes.size < this.#parts.concurrency);
  }

  /**
   * Fills the free slots, but only after all the answers at hand have been read. Signing many requests in a row is a
   * tenth faster than reading an answer and signing a request in turn.
   */
  #fillSoon(): void {
    if (this.#filling || this.#lineup.isEmpty) return;
    this.#filling = true;
    setImmediate(() => this.#fill());
  }

  #fill(): void {
    while (this.#counted < this.#parts.concurrency) {
      const lane = this.#lineup.next();
      if (lane === undefined) break;
      if (this.#send(lane)) this.#line(lane);
    }
    this.#filling = false;
    this.#saturated = !this.#lineup.isEmpty;
  }

  /** Takes the lane's next job or batch, unless the lane has to wait. The worker's tick offers it again. */
  #send(lane: Lane): boolean {
    const { time } = this.#core;
    const { settler } = this.#parts;
    const steadyAt = time.steady();
    if (!lane.wantsSlot() || !lane.hasLease(steadyAt) || !settler.hasRoomFor(lane)) return false;
    if (!this.#sockets.hasRoomFor(lane, (lane.readAhead.next as Job).delivery.bodyBytes)) {
      this.#wantSockets.add(lane);
      return false;
    }

    const nowMs = time.now(steadyAt);
    const { readAhead } = lane;
    const word = endsUnsent(readAhead.next as Job, nowMs);
    if (word !== null) {
      settler.results.end(lane, readAhead.take(), verdictOf(lane.endpoint.kind, word), nowMs, NO_REQUEST, null);
      this.#parts.onResult();
    } else {
      const waitMs = lane.waitMs(steadyAt);
      if (waitMs > 0) {
        this.#wait(lane, waitMs);
        return false;
      }
      const { capacity } = (lane.admitted as Admitted).destination;
      const jobs = capacity ? this.#takeBatch(lane, capacity, nowMs) : [readAhead.take()];
      if (jobs.length === 0) return false;
      this.#launch(new Flight(this.#core, lane, jobs, this.#sockets, this.#land), steadyAt, nowMs);
    }
    this.#parts.onTaken(lane, steadyAt);
    return true;
  }

  /** The jobs of the lane's next request, or none while it waits for more. */
  #takeBatch(lane: Lane, capacity: Capacity, nowMs: number): Job[] {
    const { readAhead, batchSize } = lane;
    const upcoming = readAhead.upcoming(batchSize);
    let count = packedCount(upcoming, batchSize, capacity, nowMs, (job: Job) => endsUnsent(job, nowMs) === null);
    while (count > 1 && !this.#sockets.hasRoomFor(lane, bodyBytesOf(upcoming.slice(0, count)))) count >>= 1;
    return count === 0 ? [] : readAhead.takeMany(count);
  }

  #launch(flight: Flight, steadyAt: number, nowMs: number): void {
    flight.lane.requestStarted(steadyAt);
    if (flight.counted) this.#counted += 1;
    this.#flights.add(flight);
    if (flight.deliveries.every(({ turn }) => turn === "send")) flight.send(nowMs);
    else void this.#fetchAndSend(flight);
  }

  async #fetchAndSend(flight: Flight): Promise<void> {
    if (await flight.fetchAndSend(this.#bodies).catch(this.#parts.report)) return;
    await sleep(PAUSE_AFTER_FAULT_MS);
    flight.lane.readAhead.discard();
    flight.onEnd(null);
  }

  readonly #land = (flight: Flight, answer: Answer | null): void => {
    const { lane } = flight;
    const durationMs = Math.round(performance.now() - flight.startedAt);
    this.#flights.remove(flight);
    this.#freeSlot(flight);
    this.#sockets.giveBack(flight.socketUse);
    for (const delivery of flight.deliveries) if (delivery.turn === "unread") this.#bodies.release(delivery);
    lane.requestEnded(durationMs);
    conclude(this.#core, flight, answer, durationMs, this.#parts.settler.results);
    this.#parts.onResult();
    if (this.#wantSockets.size > 0) this.#passSocketOn();
    this.offer(lane);
  };

  /** A lane that has waited for a socket comes before the one that has just had it. */
  #passSocketOn(): void {
    const [longest] = this.#wantSockets;
    if (longest && this.#wantSockets.delete(longest)) this.offer(longest);
  }

  #freeSlot(flight: Flight): void {
    if (flight.counted) this.#counted -= 1;
    flight.counted = false;
  }

  #wait(lane: Lane, waitMs: number): void {
    if (this.#timers.has(lane)) return;
    const wake = (): void => {
      this.#timers.delete(lane);
      this.offer(lane);
    };
    this.#timers.set(lane, lane.pace.wait(waitMs, wake));
  }
}

/** Why a job ends without a request, if it does. */
function endsUnsent({ delivery: { turn, deadlineMs } }: Job, nowMs: number): OutcomeWord | null {
  if (turn === "cancelled") return "cancelled";
  return deadlineMs !== null && deadlineMs <= nowMs ? "deadline" : null;
}
