import { formatNumber } from "../report/standing.ts";
import { SCALES, type Entry, type Table } from "./harness/sheet.ts";

const MS = { ms: "ms" };

const TABLES: Record<Table, { subject: string; columns: Record<string, string> }> = {
  jobs: {
    subject: "Job",
    columns: { ms: "Time (ms)", pauseMs: "Longest pause (ms)", growthMb: "Memory added (MB)" },
  },
  cycles: {
    subject: "Left behind by",
    columns: { dataMb: "Data (MB)", codeMb: "Compiled code (MB)", handles: "Handles" },
  },
  limits: { subject: "Measure", columns: { value: "Figure" } },
  "ACP method": { subject: "ACP method", columns: MS },
  "MCP tool": { subject: "MCP tool", columns: MS },
  Command: { subject: "Command", columns: MS },
};

/** Markdown tables. Each cell has the figure at the usual size, then at ten times it. */
export function tablesOf(entries: Entry[]): string {
  return Object.entries(TABLES)
    .flatMap(([name, { subject, columns }]) => {
      const own = entries.filter(({ table }) => table === name);
      const rows = [...Map.groupBy(own, ({ title }) => title)].map(([title, sizes]) => [
        title,
        ...Object.keys(columns).map((key) => cellOf(sizes, key)),
      ]);
      if (rows.length === 0) return [];
      const head = [subject, ...Object.values(columns)];
      const lines = [head, head.map(() => "---"), ...rows];
      return lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
    })
    .join("\n\n");
}

function cellOf(sizes: Entry[], key: string): string {
  const figures = SCALES.map((wanted) => sizes.find(({ scale }) => scale === wanted)?.values[key]);
  if (figures.every((figure) => figure === undefined)) return "";
  return figures.map((figure) => (figure === undefined ? "n/a" : formatNumber(figure))).join(" → ");
}
