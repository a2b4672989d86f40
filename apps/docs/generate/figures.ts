import type { Results, RowResult, ScenarioResult, TargetResult } from "../../../bench/src/report/results.js";
import { blocks, code, fence, prose, slug, table } from "./markdown.js";
import { read } from "./repository.js";

/** What `npm run bench -- all --save` last wrote. A scenario that was never saved is absent, and is not shown. */
export function savedResults(): Results {
  return JSON.parse(read("bench/results.json"));
}

export function figures(results: Results): string {
  const { cpu, cores, memoryGiB, os, node, postgres, redis } = results.hardware;
  const software = [os, `Node ${node}`, postgres && `PostgreSQL ${postgres}`, redis && `Redis ${redis}`];
  const missed = results.scenarios
    .filter(({ targets }) => targets.some(({ met }) => !met))
    .map(({ title }) => `- [${prose(title)}](#${slug(title)})`);
  return blocks(
    prose(`Measured on ${cores} cores (${cpu}) with ${memoryGiB} GiB: ${software.filter(Boolean).join(", ")}.`),
    missed.length > 0 ? blocks("These miss a target that the project sets itself:", missed.join("\n")) : "",
    ...results.scenarios.map(section),
  );
}

/** The README's figures: the drain on both stores beside its rivals, and the time from publish to arrival. */
export function headline({ scenarios }: Results): string {
  const rowsOf = (name: string, unit: string): RowResult[] =>
    scenarios.find((scenario) => scenario.name === name)?.rows.filter((row) => row.unit === unit) ?? [];
  const onSqlite = rowsOf("sqlite", "deliveries/s").filter(({ contestant }) => contestant === "hookwright");
  const latency = rowsOf("latency", "ms").map(({ label, median }) => `${label}: ${amount(median, "ms")}`);
  return fence("text", blocks(chart([...rowsOf("drain", "deliveries/s"), ...onSqlite]), latency.join("\n")));
}

function section({ name, title, method, measuredOn, rounds, stealPercent, rows, targets }: ScenarioResult): string {
  const steal = stealPercent === undefined ? "" : `, with ${stealPercent}% steal`;
  const measured = rows.map(({ label, unit, median, samples }) => [
    prose(label),
    amount(median, unit),
    `${number(Math.min(...samples))} to ${number(Math.max(...samples))}`,
  ]);
  return blocks(
    `### ${prose(title)}`,
    `${prose(method)} Rounds: ${rounds}, on ${measuredOn}${steal}. Command: ${code(`npm run bench -- ${name}`)}.`,
    table(["Measured", "Median", "Range"], measured),
    table(["Comparison", "Result", "Target"], targets.map(targetRow)),
  );
}

function targetRow({ label, value, comparison, limit, unit, met }: TargetResult): string[] {
  return [prose(label), amount(value, unit), `${comparison} ${amount(limit, unit)}, ${met ? "met" : "**missed**"}`];
}

/** Bars made of characters: the bare loops in their own order, then the others, longest first. */
function chart(rows: RowResult[]): string {
  const longest = Math.max(...rows.map(({ median }) => median));
  const labelWidth = Math.max(...rows.map(({ label }) => label.length));
  const bare = rows.filter(({ contestant }) => contestant === "bare");
  const others = rows.filter((row) => !bare.includes(row)).sort((left, right) => right.median - left.median);
  return [...bare, ...others]
    .map(({ label, median }) => {
      const bar = "█".repeat(Math.round((30 * median) / longest));
      return `${label.padEnd(labelWidth)} ${number(median).padStart(7)}/s  ${bar}`;
    })
    .join("\n");
}

function amount(value: number, unit: string): string {
  return ["", "×", "%"].includes(unit) ? number(value) + unit : `${number(value)} ${unit}`;
}

function number(value: number): string {
  return value.toLocaleString("en-US", value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });
}
