import { setTimeout as sleep } from "node:timers/promises";
import type { Replay } from "@hookwright/sender";
import type { Logged } from "./evidence.js";
import { type OperatorNews, planRounds, type Round } from "./operator-plan.js";
import { Random } from "./random.js";
import type { Arrival, Receiver } from "./receiver.js";
import { type ChildSettings, nowMs } from "./settings.js";
import { Supervised } from "./supervised.js";

/** What the operator's rounds are judged by. */
export interface Operations {
  rounds: Round[];
  replays: Replay[];
  arrivals: Arrival[];
  /** By `logKey`. */
  log: Map<string, Logged>;
  /** By round, the time from which no worker can still have one of its erased events in hand. */
  silentFromMs: Map<number, number>;
  /** Attempts that outlived their event, and events that outlived their erasure. */
  strayRows: number;
}

/** The operator's process, which is killed in some rounds, as soon as the round's backfill starts to arrive. */
export class Operator {
  done = false;
  readonly process: Supervised;
  readonly silentFromMs: Operations["silentFromMs"] = new Map();
  #finished = 0;

  constructor(settings: ChildSettings, receiver: Receiver, crashes: string[]) {
    this.process = new Supervised("operator-process.js", settings, {
      arguments: (): string[] => [String(this.#finished)],
      onMessage: (message: unknown): void => {
        const news = message as OperatorNews;
        if ("finished" in news) this.#finished = news.finished + 1;
        // A worker that cannot hear of it goes on with what it has read until its lease ends.
        else if (!this.silentFromMs.has(news.erased))
          this.silentFromMs.set(news.erased, nowMs() + 2 * settings.leaseMs);
      },
      onExit: (code: number | string | null): void => {
        this.done = true;
        if (code !== 0) crashes.push(`The operator failed (${code}).`);
      },
    });
    const random = new Random(settings.seed, "operator");
    const awaited = new Set(planRounds(settings).flatMap(({ second, killed }: Round) => (killed ? second : [])));
    receiver.on("arrival", ({ endpoint }: Arrival) => {
      if (awaited.delete(endpoint)) void sleep(random.below(60)).then(() => this.process.replace("SIGKILL"));
    });
  }
}
