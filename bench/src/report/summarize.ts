import { quantile } from "../quantile.js";
import type { Comparison, Figures, Row, Scenario, Target, Trial } from "../scenario.js";
import type { RowResult, ScenarioResult, TargetResult } from "./results.js";

const HOLDS: Record<Comparison, (value: number, limit: number) => boolean> = {
  "≥": (value, limit) => value >= limit,
  "≤": (value, limit) => value <= limit,
  ">": (value, limit) => value > limit,
  "<": (value, limit) => value < limit,
};

/** Takes medians and judges targets. A row that was not measured is left out, with the targets that need it. */
export function summarize(scenario: Scenario, runs: Map<Trial, Figures[]>, rounds: number): ScenarioResult {
  const samplesOf = ({ trial, figure }: Row): number[] =>
    (runs.get(trial) ?? []).map((figures) => figures[figure] ?? Number.NaN);
  const medianOf = (row: Row): number => quantile(samplesOf(row), 0.5);

  const rowResult = (row: Row): RowResult => ({
    label: row.label,
    contestant: row.trial.contestant,
    unit: row.unit,
    median: rounded(medianOf(row)),
    samples: samplesOf(row).map(rounded),
  });
  const targetResult = ({ label, row, over, comparison, limit }: Target): TargetResult => {
    const value = medianOf(row) / (over ? Math.max(...over.map(medianOf)) : 1);
    const unit = over ? "×" : row.unit;
    return { label, value: rounded(value), comparison, limit, unit, met: HOLDS[comparison](value, limit) };
  };

  const trials = new Set(scenario.rows.map(({ trial }) => trial));
  const steals = [...trials].flatMap((trial) => runs.get(trial) ?? []).map(({ stealPercent = 0 }) => stealPercent);
  const steal = steals.reduce((sum, percent) => sum + percent, 0) / steals.length;

  return {
    name: scenario.name,
    title: scenario.title,
    method: scenario.method,
    measuredOn: new Date().toISOString().slice(0, 10),
    rounds,
    ...(!Number.isNaN(steal) && { stealPercent: Math.round(steal) }),
    rows: scenario.rows.map(rowResult).filter(({ median }) => !Number.isNaN(median)),
    targets: scenario.targets.map(targetResult).filter(({ value }) => !Number.isNaN(value)),
  };
}

function rounded(value: number): number {
  return value >= 1000 ? Math.round(value) : Number(value.toPrecision(3));
}
