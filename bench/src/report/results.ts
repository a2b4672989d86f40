// The shape of results.json, which the documentation's figures are made from.
import type { Comparison } from "../scenario.js";

export interface Results {
  hardware: Hardware;
  scenarios: ScenarioResult[];
}

export interface Hardware {
  cpu: string;
  cores: number;
  memoryGiB: number;
  os: string;
  node: string;
  postgres?: string;
  redis?: string;
}

export interface ScenarioResult {
  name: string;
  title: string;
  method: string;
  measuredOn: string;
  rounds: number;
  /** The share of CPU time that the machine's host took, on average over the trials. Only Linux gives it. */
  stealPercent?: number;
  rows: RowResult[];
  targets: TargetResult[];
}

export interface RowResult {
  label: string;
  contestant: string;
  unit: string;
  median: number;
  samples: number[];
}

export interface TargetResult {
  label: string;
  value: number;
  comparison: Comparison;
  limit: number;
  unit: string;
  met: boolean;
}
