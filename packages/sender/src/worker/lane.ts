import type { Answer, Destination } from "../destinations/destination.js";
import type { DeliveryStatus } from "../model/index.js";
import type { EndpointSettings, Health, KindPolicy, Limits } from "../policy/index.js";
import { currentHealth, isGone, KINDS, noteAttempt } from "../policy/index.js";
import { type Claim, type EndpointRecord, PARKED_MS, type Standing } from "../stores/contract/index.js";
import type { DatabaseTime } from "../time/index.js";
import { adapt, type Concurrency, probePauseMs, startingConcurrency } from "./adaptive-concurrency.js";
import { Pace } from "./pace.js";
import { nextCeiling } from "./packing.js";
import { type Job, ReadAhead } from "./read-ahead.js";

/** What passes from one owner of a lane to the next. A new lane has none of it. */
interface LaneState {
  savedMs?: number;
  /** `null` for a full bucket. */
  tokens?: number | null;
  concurrency?: Concurrency;
  health?: Health;
  /** It puts fewer deliveries in a request than it could, until this has grown back or the endpoint is changed. */
  batchCeiling?: { most: number; revision: number };
  /** The endpoint asked for a wait. It is left alone until then, or until it is changed. */
  throttle?: { untilMs: number; revision: number };
  /** Since when its account has not been entitled. */
  barredSinceMs?: number;
  /** How long that has been so before, which retry windows leave out. */
  barredMs?: number;
}

/** One revision of an endpoint, ready to be sent to. A request keeps the one that it started under. */
export interface Admitted {
  readonly revision: number;
  readonly settings: EndpointSettings;
  readonly limits: Limits;
  readonly destination: Destination;
}

type LanePhase = "checking" | "sending" | "leaving" | "released";

/** A request that has taken this long stops counting against the shared limit, so hanging endpoints starve nobody. */
export const SLOW_MS = 500;
/** How soon to look again at a lane whose account is not entitled, or that could not be opened. */
export const COME_BACK_MS = 10_000;
/** What a lane has learned of its endpoint's capacity is trusted for this long. */
const CONCURRENCY_MEMORY_MS = 10_000;
/** A lane that came back this soon after its release is kept this long after its last request. A lease costs two writes. */
const KEEP_MS = 500;
/** Before every time. A field that began as 0 would change the shape of every lane, and have its code compiled again. */
const NEVER = Number.NEGATIVE_INFINITY;
/** However many lanes a worker has, each keeps this many jobs ready. */
export const MIN_READ_AHEAD = 8;

/**
 * A leased lane, as its worker has it. Only its own methods change it, and its life is:
 *
 *              admit             leave              release
 *     checking ─────► sending ─────────► leaving ───────────► released
 *        ▲ │  ◄─────                       ▲
 *  lease ┘ │  recheck                      │
 *          └───────────────────────────────┘ leave
 *
 * A lane that is leaving starts nothing more, and is released with the results of its last request. One whose lease was
 * lost is released at once, from any phase. Times named `…At` are on the steady clock, and `…Ms` on the database's.
 */
export class Lane {
  readonly endpointId: number;
  readonly epoch: number;
  readonly claimedAt: number;
  readonly policy: KindPolicy;
  readonly readAhead: ReadAhead;
  readonly pace: Pace;
  readonly #concurrency: Concurrency;
  readonly #state: LaneState;
  readonly #cameStraightBack: boolean;
  #phase: LanePhase = "checking";
  #endpoint: EndpointRecord;
  #admitted: Admitted | null = null;
  #leaseEndsAt: number;
  #returnMs = 0;
  #inFlight = 0;
  #standing: Standing;
  #slow: boolean;
  #pausedUntilAt = NEVER;
  #sentAt = NEVER;
  readonly #sends = { sinceAt: NEVER, count: 0, countBefore: 0 };

  constructor(
    { endpoint, epoch, state, floorMs, abandoned, standing }: Claim,
    time: DatabaseTime,
    leaseEndsAt: number,
  ) {
    this.endpointId = endpoint.id;
    this.epoch = epoch;
    this.claimedAt = time.steady();
    this.policy = KINDS[endpoint.kind];
    this.readAhead = new ReadAhead(endpoint.id, floorMs);
    this.#endpoint = endpoint;
    this.#leaseEndsAt = leaseEndsAt;
    // Its last owner vanished with no answer to record. If that counted for nothing, lanes that hang would get the sockets
    // of new ones after every takeover.
    this.#standing = abandoned && standing === 0 ? -1 : standing;
    this.#slow = this.#standing === -1;
    this.#state = JSON.parse(state) as LaneState;

    const { savedMs = 0, tokens, concurrency, throttle } = this.#state;
    const ageMs = Math.max(0, time.now(this.claimedAt) - savedMs);
    // If it was saved in the future, the clock has gone back by that much.
    if (throttle) throttle.untilMs -= Math.max(0, savedMs - time.now(this.claimedAt));
    // An owner that vanished may have emptied the bucket since it last saved it.
    this.pace = abandoned
      ? new Pace(0, this.claimedAt)
      : new Pace(tokens ?? Number.POSITIVE_INFINITY, this.claimedAt - ageMs);
    this.#cameStraightBack = ageMs < KEEP_MS;
    this.#concurrency = concurrency && ageMs < CONCURRENCY_MEMORY_MS ? concurrency : startingConcurrency();
  }

  get phase(): LanePhase {
    return this.#phase;
  }

  /** As it was last read. */
  get endpoint(): EndpointRecord {
    return this.#endpoint;
  }

  /** `null` from a `recheck` until the next `admit`. */
  get admitted(): Admitted | null {
    return this.#admitted;
  }

  get inFlight(): number {
    return this.#inFlight;
  }

  get standing(): Standing {
    return this.#standing;
  }

  /** Its last request was slow, so its next ones do not count against the worker's shared limit. */
  get isSlow(): boolean {
    return this.#slow;
  }

  /** Its last request was answered, and soon. */
  get isQuick(): boolean {
    return this.#standing === 1 && !this.#slow;
  }

  /** The most deliveries that its next request may carry. */
  get batchSize(): number {
    const { batchCeiling } = this.#state;
    if (batchCeiling && batchCeiling.revision === this.#admitted?.revision) return Math.floor(batchCeiling.most);
    return this.#admitted?.destination.capacity?.maxEvents ?? 1;
  }

  /** Once it is released, it is not leased again before this time. */
  get returnMs(): number {
    return this.#returnMs;
  }

  /** How long its endpoint has been off, or its account not entitled. Retry windows leave that time out. */
  stoodStillMs({ settings }: Admitted): number {
    return settings.pausedMs + (this.#state.barredMs ?? 0);
  }

  /** Starts sending to the endpoint as it has just been read, or leaves until it can be sent to. */
  admit(
    endpoint: EndpointRecord,
    entitled: boolean,
    nowMs: number,
    open: (endpoint: EndpointRecord) => Admitted,
  ): void {
    const state = this.#state;
    this.#endpoint = endpoint;
    if (!entitled) {
      state.barredSinceMs ??= nowMs;
      this.leave(nowMs + COME_BACK_MS);
      return;
    }
    if (state.barredSinceMs !== undefined) state.barredMs = (state.barredMs ?? 0) + nowMs - state.barredSinceMs;
    state.barredSinceMs = undefined;
    if (state.throttle && (state.throttle.untilMs <= nowMs || state.throttle.revision !== endpoint.revision)) {
      state.throttle = undefined;
    }

    if (endpoint.status === "inactive") this.leave(PARKED_MS);
    else if (state.throttle) this.leave(state.throttle.untilMs);
    else if (this.#admitted === null) {
      this.#admitted = open(endpoint);
      this.pace.setLimits(this.#admitted.limits);
      state.health = currentHealth(state.health, this.#admitted.settings);
      if (this.#phase === "checking") this.#phase = "sending";
    }
  }

  /** Stops sending until it is admitted again, and forgets what it had read ahead. */
  recheck(): void {
    if (this.#phase === "sending") this.#phase = "checking";
    this.#admitted = null;
    this.readAhead.discard();
  }

  /** Stops sending for good. */
  leave(returnMs = 0): void {
    if (this.#phase !== "released") this.#phase = "leaving";
    this.#returnMs = Math.max(returnMs, this.#returnMs);
    this.readAhead.discard();
  }

  /** The worker no longer has it. */
  release(): void {
    this.#phase = "released";
    this.readAhead.discard();
  }

  /** Nothing is sent after `endsAt`. */
  renewLease(endsAt: number): void {
    this.#leaseEndsAt = endsAt;
  }

  /** Someone has acted on the endpoint, so whatever made the lane wait may be over. */
  stopWaiting(): void {
    this.#returnMs = 0;
    this.#concurrency.failures = 0;
    this.#pausedUntilAt = NEVER;
  }

  requestStarted(steadyAt: number): void {
    const sends = this.#sends;
    if (steadyAt - sends.sinceAt > 1000) [sends.sinceAt, sends.countBefore, sends.count] = [steadyAt, sends.count, 0];
    sends.count += 1;
    this.#sentAt = steadyAt;
    this.pace.started(steadyAt);
    this.#inFlight += 1;
  }

  /** A request has been out for `SLOW_MS`. */
  requestSlowed(): void {
    this.#slow = true;
  }

  requestEnded(durationMs: number): void {
    this.#slow = durationMs >= SLOW_MS;
    this.#inFlight -= 1;
  }

  /** Takes in what a request showed of the endpoint as a whole. */
  adaptTo({ sign }: Answer, { limits }: Admitted, steadyAt: number): void {
    this.#standing = sign === "silent" ? -1 : 1;
    if (!this.policy.backsOff) return;
    adapt(this.#concurrency, sign, limits.maxConcurrency);
    this.#pausedUntilAt = steadyAt + probePauseMs(this.#concurrency);
  }

  /** Takes in what a request showed of how many deliveries the endpoint can take at once. */
  adaptBatchSize(jobs: readonly Job[], answer: Answer, { destination: { capacity }, revision }: Admitted): void {
    if (capacity === null || revision !== this.#endpoint.revision) return;
    const { batchCeiling } = this.#state;
    const most = nextCeiling(
      batchCeiling?.revision === revision ? batchCeiling.most : capacity.maxEvents,
      jobs,
      answer,
    );
    this.#state.batchCeiling = most < capacity.maxEvents ? { most, revision } : undefined;
  }

  /** Leaves the endpoint alone, unless it has changed since it asked. A lane that is being checked leaves in `admit`. */
  throttle(untilMs: number, { revision }: Admitted): void {
    if (revision !== this.#endpoint.revision) return;
    this.#state.throttle = { untilMs: Math.max(untilMs, this.#state.throttle?.untilMs ?? 0), revision };
    if (this.#admitted !== null) this.leave(this.#state.throttle.untilMs);
  }

  /** Notes an attempt in the endpoint's health. `status` is its delivery's from now on, and `error` is its log's. */
  recordHealth(status: DeliveryStatus, answer: Answer, error: string | null, nowMs: number): void {
    const health = this.#state.health as Health;
    noteAttempt(health, status);
    if (!isGone(health)) health.goneAnswers = answer.gone ? (health.goneAnswers ?? 0) + 1 : 0;
    // It is about to be switched off, and until then its backlog would turn into dead letters.
    if (isGone(health) && this.policy.switchesOff) this.leave(nowMs + COME_BACK_MS);
    if (status === "sent") {
      health.consecutiveFailures = 0;
      health.lastSuccessMs = nowMs;
      return;
    }
    // A rejection is neither a success nor a failure, and a failure counts only once its retries have run out.
    if (status === "dead") health.consecutiveFailures += 1;
    const lastError = error ?? `${answer.summary} after the deadline`;
    Object.assign(health, { lastError, lastPublicError: answer.record.publicError, lastErrorMs: nowMs });
  }

  hasLease(steadyAt: number): boolean {
    return this.#phase !== "released" && steadyAt < this.#leaseEndsAt;
  }

  /** Whether it has a job and room for another request, pacing aside. */
  wantsSlot(): boolean {
    return this.readAhead.next !== undefined && this.#inFlight < this.#limit();
  }

  /** It has long been waiting for all the requests that it may make. */
  isStuck(steadyAt: number): boolean {
    return steadyAt - this.#sentAt >= SLOW_MS && this.#inFlight > 0 && this.#inFlight >= this.#limit();
  }

  /** How long its pace, or a pause after failures, makes the next request wait. */
  waitMs(steadyAt: number): number {
    return Math.max(this.pace.startWaitMs(steadyAt), this.#pausedUntilAt - steadyAt);
  }

  /** Whether it can be released with the results that it has so far. */
  isDone(nowMs: number): boolean {
    return this.#inFlight === 0 && (this.#phase === "leaving" || this.readAhead.isSpent(nowMs));
  }

  /** More is likely to come for it before long, so it is worth keeping although it is done. */
  isInDemand(steadyAt: number): boolean {
    return this.#cameStraightBack && this.#phase === "sending" && steadyAt - this.#sentAt < KEEP_MS;
  }

  /** How many jobs to keep ready: about a second's worth, within the lane's share of the worker's memory. */
  readAheadSize(share: number): number {
    if (this.#phase !== "sending") return 0;
    const { ratePerSecond, burst } = (this.#admitted as Admitted).limits;
    const wanted = Math.max(2 * this.#limit(), this.#sends.count, this.#sends.countBefore);
    const paced = ratePerSecond === null ? wanted : Math.max(Math.ceil(ratePerSecond), burst ?? 1, 2);
    return Math.max(MIN_READ_AHEAD, Math.min(Math.min(wanted, paced) * this.batchSize, share));
  }

  /** `LaneState` as JSON. */
  saved(time: DatabaseTime): string {
    const { tokens, atMs } = this.pace.saved(time.steady());
    const news = { savedMs: time.now(atMs), tokens, concurrency: this.#concurrency };
    return JSON.stringify(Object.assign(this.#state, news));
  }

  #limit(): number {
    if (this.#phase !== "sending") return 0;
    const { maxConcurrency } = (this.#admitted as Admitted).limits;
    return this.policy.backsOff ? Math.min(this.#concurrency.limit, maxConcurrency) : maxConcurrency;
  }
}
