import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { printFigures } from "./report/print.js";
import type { Rig } from "./rig/rig.js";
import { meterSteal } from "./rig/steal.js";
import type { Figures, Trial } from "./scenario.js";

const PROFILES = fileURLToPath(new URL("../profiles", import.meta.url));

/** A trial from which the host took more than this is run again, unless it is long. */
const QUIET_STEAL_PERCENT = 3;
const MOST_RUNS = 4;
const LONG_TRIAL_MS = 30_000;

/**
 * Runs every trial once a round, in reverse on even rounds so that a drift in the machine's speed favours nobody.
 * A trial that fails is reported and dropped, with all of its figures; the others carry on.
 */
export async function runRounds(
  rig: Rig,
  trials: Trial[],
  { rounds, profile }: { rounds: number; profile?: boolean },
): Promise<Map<Trial, Figures[]>> {
  const runs = new Map<Trial, Figures[]>(trials.map((trial) => [trial, []]));
  const attempt = async (trial: Trial, work: () => Promise<unknown>): Promise<void> => {
    try {
      await work();
    } catch (error) {
      console.error(`  ${trial.name} FAILED: ${error instanceof Error ? error.message : error}`);
      runs.delete(trial);
    }
    await rig.cleanUp();
  };

  console.log("Preparing");
  for (const trial of trials) await attempt(trial, async () => trial.prepare?.(rig));
  if (profile) mkdirSync(PROFILES, { recursive: true });

  for (let round = 1; round <= rounds; round++) {
    console.log(`Round ${round} of ${rounds}, after ${Math.round(process.uptime())} s`);
    for (const [trial, samples] of round % 2 ? [...runs] : [...runs].reverse()) {
      rig.profilePath = profile ? join(PROFILES, `${trial.name}.cpuprofile`) : undefined;
      await attempt(trial, async () => {
        const figures = await quietestRun(rig, trial);
        samples.push(figures);
        printFigures(trial.name, figures);
      });
    }
  }
  if (profile) console.log(`The last round's CPU profiles are in ${PROFILES}`);
  return runs;
}

/** The run with the least steal counts, whatever its other figures are. */
async function quietestRun(rig: Rig, trial: Trial): Promise<Figures> {
  let quietest: (Figures & { stealPercent: number }) | undefined;
  for (let runs = 1; ; runs++) {
    const [startedAt, readSteal] = [performance.now(), meterSteal()];
    const figures = { ...(await trial.run(rig)), stealPercent: readSteal() };
    if (quietest === undefined || figures.stealPercent < quietest.stealPercent) quietest = figures;
    const mayRepeat = rig.scale === 1 && runs < MOST_RUNS && performance.now() - startedAt < LONG_TRIAL_MS;
    if (!(mayRepeat && quietest.stealPercent > QUIET_STEAL_PERCENT)) return quietest;
    await rig.cleanUp();
  }
}
