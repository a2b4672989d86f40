import { faultGapMs, type Settings } from "./settings.js";

/** The account that the operator works on. The keys of its endpoints start with this too. */
export const OPERATED = "operated";

/** How the subject of an event that is to be erased begins. */
export const ERASED_SUBJECT = "erased in";

/** Events that are sent to one endpoint, and then at once replayed to it and backfilled to another. */
export interface Round {
  number: number;
  /** From the start of the run. */
  atMs: number;
  type: string;
  events: number;
  /** The keys of the endpoint that has the events from the start, and of the one that is backfilled. */
  first: string;
  second: string;
  /** What races with the sending: erasing every tenth event, or cancelling the replay. */
  race: "erase" | "cancel";
  /** Whether the operator is killed in it. By the time that it is back, there is little left to race with. */
  killed: boolean;
}

/** What the operator's process tells, as each happens. */
export type OperatorNews = { erased: number } | { finished: number };

const FAULTS_A_ROUND = 4;
/** Over a page, so that workers have to fill the replay. */
const LARGE = 1100;

/** Every round of a run. */
export function planRounds(settings: Settings): Round[] {
  return Array.from({ length: Math.ceil(settings.faults / FAULTS_A_ROUND) }, (_: unknown, number: number) => ({
    number,
    atMs: number * FAULTS_A_ROUND * faultGapMs(settings),
    type: `round.${number}`,
    events: number % 5 === 0 ? LARGE : 100,
    first: `${OPERATED}.first.${number}`,
    second: `${OPERATED}.second.${number}`,
    race: number % 2 === 0 ? "erase" : "cancel",
    killed: number % 4 >= 2,
  }));
}

/** Whether a round's event `n` is one that is erased. */
export function isErased({ race }: Round, n: number): boolean {
  return race === "erase" && n % 10 === 0;
}
