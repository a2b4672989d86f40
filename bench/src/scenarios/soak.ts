import { type Row, row, type Scenario, type Target } from "../scenario.js";
import { SOAK, type Variant } from "../trials/soak.js";

const FIGURES = [
  { figure: "sizeMb", label: "Database size", unit: "MB", mostGrowth: 1.1 },
  { figure: "memoryMb", label: "Worker's memory", unit: "MB", mostGrowth: 1.1 },
  { figure: "p99Ms", label: "p99", unit: "ms", mostGrowth: 1.25 },
  { figure: "databasePercent", label: "CPU of PostgreSQL", unit: "%", mostGrowth: null },
];

const rows: Row[] = [];
const targets: Target[] = [];
for (const variant of ["usual", "open"] satisfies Variant[]) {
  for (const { figure, label: name, unit, mostGrowth } of FIGURES) {
    const label = variant === "open" ? `${name} with a transaction open` : name;
    const early = row(`${label}, minutes 6 to 10`, SOAK, `${variant}.early.${figure}`, unit);
    const late = row(`${label}, minutes 16 to 20`, SOAK, `${variant}.late.${figure}`, unit);
    rows.push(early, late);
    if (mostGrowth === null || (variant === "open" && figure === "sizeMb")) continue;
    targets.push({
      label: `${label}, late against early`,
      row: late,
      over: [early],
      comparison: "≤",
      limit: mostGrowth,
    });
  }
}
rows.push(row("All cores in use by both runs, minutes 16 to 20", SOAK, "usual.late.machinePercent", "%"));

export const soak: Scenario = {
  name: "soak",
  title: "Twenty minutes at 1,000 events a second",
  method:
    "Twenty events are published every 20 ms, dealt out among 100 endpoints, with a retention of one minute and " +
    "PostgreSQL's default autovacuum. Two such runs share the machine, each with its own server, worker and receiver. " +
    "In one a transaction stays open throughout, so nothing can be vacuumed and its size has to grow. Size is the " +
    "highest of five readings, memory is the median resident size, p99 is from the planned publish to arrival " +
    "over all five minutes, and CPU is a share of one core. " +
    "A figure has levelled off if minutes 16 to 20 are within the target of minutes 6 to 10.",
  long: true,
  rows,
  targets,
};
