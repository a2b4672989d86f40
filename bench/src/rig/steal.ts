import { existsSync, readFileSync } from "node:fs";

const STAT = "/proc/stat";
const STEAL = 7;

/** The ticks of all cores, by kind, from `user` to `steal`. Only Linux gives them. */
function ticks(): number[] {
  if (!existsSync(STAT)) return [];
  return readFileSync(STAT, "utf8")
    .split(/\s+/, STEAL + 2)
    .slice(1)
    .map(Number);
}

/**
 * Starts metering the share of CPU time that a virtual machine's host gives to others. The function that it returns
 * gives that in percent, or NaN where it cannot be known.
 */
export function meterSteal(): () => number {
  const before = ticks();
  return (): number => {
    const passed = ticks().map((count: number, kind: number) => count - (before[kind] as number));
    return (100 * (passed[STEAL] ?? Number.NaN)) / passed.reduce((sum: number, count: number) => sum + count, 0);
  };
}
