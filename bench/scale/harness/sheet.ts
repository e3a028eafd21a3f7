export const SCALES = [1, 10] as const;
export type Scale = (typeof SCALES)[number];

export type Table = "jobs" | "cycles" | "limits" | "ACP method" | "MCP tool" | "Command";

export interface Entry {
  table: Table;
  title: string;
  scale: Scale;
  values: Record<string, number>;
}

/** Where one run of one scenario writes its figures. */
export class Sheet {
  readonly entries: Entry[] = [];
  readonly scale: Scale;
  /** The folder for CPU profiles and heap snapshots, if they are wanted. */
  readonly profiles: string | undefined;

  constructor(scale: Scale, profiles: string | undefined) {
    this.scale = scale;
    this.profiles = profiles;
  }

  add(table: Table, title: string, figures: object): void {
    const rounded = Object.entries(figures).map(([key, value]) => [key, Number(value.toFixed(2))]);
    this.entries.push({ table, title, scale: this.scale, values: Object.fromEntries(rounded) });
    console.error(`  x${this.scale} ${title}: ${rounded.map((pair) => pair.join(" ")).join(", ")}`);
  }
}

export type Scenario = (sheet: Sheet) => Promise<void>;

export const LATEST_RUN = ".cache/bench-scale.json";

/** What a run writes, and the report reads. */
export interface Results {
  version: 1;
  date: string;
  machine: string;
  seconds: number;
  /** The one-minute load average, before each scenario and after the last. */
  loadAverages: number[];
  entries: Entry[];
}
