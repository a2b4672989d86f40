import type { Core } from "../core/index.js";
import type { Worker, WorkerOptions } from "../model/index.js";
import { Alarm } from "../time/index.js";
import { Admission } from "./admission.js";
import { Dispatcher, PAUSE_AFTER_FAULT_MS } from "./dispatcher.js";
import { Housekeeping } from "./housekeeping.js";
import type { Lane } from "./lane.js";
import { Leases } from "./leases.js";
import { type WorkerSettings, workerSettings } from "./options.js";
import { pollGapMs } from "./poll-gap.js";
import type { Job } from "./read-ahead.js";
import { Reader } from "./reader.js";
import { Settler } from "./settler.js";
import { Sharing } from "./sharing.js";

/** How often results are written and waiting lanes are looked at. */
const TICK_MS = 50;
/** How often a worker that is flat out writes them: every lane in a batch costs a few rows, however few its results. */
const SATURATED_SETTLE_MS = 300;
/**
 * How long stopping keeps trying to reach the database, once the last request has ended. After that, leases expire and
 * what was not settled is sent again.
 */
const STOP_PATIENCE_MS = 5000;

/** Wires a worker's parts together, and runs its loop: renew, settle, poll. Reading and sending go on beside it. */
export class LaneWorker implements Worker {
  readonly #core: Core;
  readonly #settings: WorkerSettings;
  readonly #alarm = new Alarm();
  readonly #admission: Admission;
  readonly #leases: Leases;
  readonly #sharing: Sharing;
  readonly #settler: Settler;
  readonly #reader: Reader;
  readonly #dispatcher: Dispatcher;
  readonly #housekeeping: Housekeeping;
  readonly #running: Promise<void>;
  /** Callers of `idle` who wait for a poll that finds nothing. */
  #idlers: (() => void)[] = [];
  #started = false;
  #stopping = false;
  #pollAt = 0;
  #newsAt = Number.NEGATIVE_INFINITY;
  #tickAt = 0;
  #settledAt = 0;

  constructor(core: Core, options: WorkerOptions, lifeMs: number) {
    const settings = workerSettings(core, options);
    const { report } = settings;
    this.#core = core;
    this.#settings = settings;
    this.#admission = new Admission(core, (lane) => this.#reader.check(lane, core.time.steady()), report);
    this.#leases = new Leases(core, settings.leaseMs, this.#admission, report);
    this.#sharing = new Sharing(core, this.#leases);
    this.#settler = new Settler(core, this.#leases, settings.leaseMs);
    const { lanes } = this.#leases;
    const onResult = (): void => {
      if (this.#settler.isUrgent) this.#alarm.ring();
    };
    this.#reader = new Reader(core, lanes, {
      onRead: (lane: Lane, blocked: Job[]): void => {
        for (const job of blocked) this.#settler.results.block(lane, job);
        this.#dispatcher.offer(lane);
        onResult();
      },
      onStale: (lane: Lane): void => this.#admission.reload(lane),
      onError: report,
    });
    const onTaken = (lane: Lane, steadyAt: number): void => this.#reader.check(lane, steadyAt);
    this.#dispatcher = new Dispatcher(core, { ...settings, lanes, settler: this.#settler, onTaken, onResult });
    this.#housekeeping = new Housekeeping(core, {
      ...settings,
      lifeMs,
      admission: this.#admission,
      onHurry: () => this.#housekeeping.tick(),
    });
    this.#running = this.#run();
  }

  /** Looks for work now, without waiting for the next poll. */
  nudge(): void {
    this.#pollAt = 0;
    this.#alarm.ring();
  }

  /** Starts nothing more for the endpoint until it and its deliveries have been read again. */
  laneChanged(endpointId: number): void {
    const lane = this.#leases.lanes.get(endpointId);
    if (lane) this.#admission.reload(lane);
  }

  /** Hands new outcomes to `onOutcome` now. */
  callsEnded(): void {
    this.#housekeeping.noticesAdded();
  }

  async idle(): Promise<void> {
    for (let changes = -1; changes !== this.#housekeeping.changes && !this.#stopping; ) {
      changes = this.#housekeeping.changes;
      await new Promise<void>((resolve) => {
        this.#idlers.push(resolve);
        this.nudge();
      });
      await this.#housekeeping.runAll();
    }
  }

  stop(): Promise<void> {
    this.#stopping = true;
    for (const lane of this.#leases.lanes.values()) lane.leave();
    this.#alarm.ring();
    return this.#running;
  }

  get #isEmpty(): boolean {
    return this.#leases.lanes.size === 0 && this.#settler.isEmpty;
  }

  async #run(): Promise<void> {
    const { pollIntervalMs, report } = this.#settings;
    let faultySinceAt: number | null = null;
    let faultsInARow = 0;
    while (!this.#stopping || !this.#isEmpty || this.#dispatcher.inFlight > 0) {
      try {
        await this.#step();
        faultySinceAt = null;
        faultsInARow = 0;
        await this.#alarm.sleep(
          Math.min(Math.min(this.#tickAt, this.#pollAt) - this.#core.time.steady(), pollIntervalMs),
        );
      } catch (error) {
        report(error);
        faultySinceAt = this.#stopping && this.#dispatcher.inFlight === 0 ? (faultySinceAt ?? performance.now()) : null;
        if (performance.now() - (faultySinceAt ?? Number.POSITIVE_INFINITY) > STOP_PATIENCE_MS) break;
        // Short at first, since one lane's refused result must not slow the others.
        const pauseMs = Math.min(PAUSE_AFTER_FAULT_MS, 10 * 2 ** faultsInARow++);
        await new Promise((resolve) => setTimeout(resolve, pauseMs));
      }
    }

    for (const lane of this.#leases.lanes.values()) this.#leases.forget(lane);
    this.#dispatcher.stop();
    await this.#housekeeping.stop();
    if (this.#started && faultySinceAt === null) await this.#sharing.retire().catch(report);
    for (const resolve of this.#idlers.splice(0)) resolve();
  }

  async #step(): Promise<void> {
    const { storage, time } = this.#core;
    if (!this.#started) await storage.checkVersion();
    const steadyAt = time.steady();
    const ticks = steadyAt >= this.#tickAt;
    // With nothing in hand, a poll serves as the tick, and an idle worker wakes half as often.
    if (ticks || this.#isEmpty) this.#tickAt = steadyAt + TICK_MS;

    await this.#leases.renew();
    const settles = this.#dispatcher.isSaturated
      ? steadyAt - this.#settledAt >= SATURATED_SETTLE_MS || (ticks && this.#leases.hasLeavers)
      : ticks || this.#idlers.length > 0;
    // Results that the database refuses must not keep the worker from other lanes, so their error waits for the poll.
    const settling = settles || this.#settler.isUrgent || this.#stopping ? this.#settle() : undefined;
    await settling?.catch(() => {});
    if (steadyAt >= this.#pollAt) {
      this.#pollAt = steadyAt + this.#settings.pollIntervalMs;
      await this.#poll();
    }
    // Only now, since the first poll sets the clock.
    this.#started = true;
    if (!this.#stopping) this.#housekeeping.tick();
    this.#attend();
    await settling;
    if (this.#settler.isUrgent) this.#alarm.ring();
  }

  async #settle(): Promise<void> {
    this.#settledAt = this.#core.time.steady();
    const verdicts = await this.#settler.settle(this.#idlers.length > 0);
    if (verdicts === null) return;
    if (verdicts.some(({ failures }) => failures)) this.#housekeeping.failuresAdded();
    if (verdicts.some(({ outcome }) => outcome)) this.#core.callsEnded();
    this.#attend();
  }

  async #poll(): Promise<void> {
    const saturated = this.#dispatcher.isSaturated;
    const isFull = saturated || this.#dispatcher.lacksSockets;
    if (this.#started && !this.#stopping) await this.#sharing.balance(isFull);
    const idlers = this.#isEmpty ? this.#idlers.length : 0;
    const most = this.#stopping ? 0 : Math.max(this.#sharing.claimLimit(isFull), idlers);
    const askedAt = this.#core.time.steady();
    const { leased, woken, intake } = await this.#leases.poll(most, idlers > 0);
    const steadyAt = this.#core.time.steady();
    if (leased > 0 || woken > 0 || intake) this.#newsAt = steadyAt;
    // Results that something waits for are written between polls, so those then leave more room.
    const tookMs = (steadyAt - askedAt) * (this.#settler.isUrgent ? 4 : 1);
    const gapMs = pollGapMs(this.#settings.pollIntervalMs, steadyAt - this.#newsAt, tookMs, this.#leases.lanes.size);
    // A worker with no free slot would send nothing sooner for hearing of it sooner.
    if (!saturated) this.#pollAt = Math.min(this.#pollAt, steadyAt + gapMs);
    if (intake) this.#housekeeping.rowsInserted();
    if (this.#stopping) for (const lane of this.#leases.lanes.values()) lane.leave();
    if (leased === 0) for (const resolve of this.#idlers.splice(0, idlers)) resolve();
  }

  /** Gives every lane the chance to read and send. */
  #attend(): void {
    const steadyAt = this.#core.time.steady();
    this.#dispatcher.sweep();
    for (const lane of this.#leases.lanes.values()) {
      this.#admission.refresh(lane, steadyAt);
      this.#reader.check(lane, steadyAt);
      this.#dispatcher.offer(lane);
    }
  }
}
