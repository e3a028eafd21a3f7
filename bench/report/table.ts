import { CONTENDER_IDS, CONTENDERS } from "../harness/contenders.ts";
import type { Row } from "../harness/run.ts";
import { median } from "../harness/statistics.ts";
import { formatLead, formatNumber, standingOf } from "./standing.ts";

/** A Markdown table. Each cell is a median, then the lowest and the highest sample. */
export function tableOf(rows: Row[]): string {
  const head = ["Work", ...CONTENDER_IDS.map((id) => CONTENDERS[id].label), "Lead", "Goal"];
  const body = rows.map((row) => {
    const { lead, isMet } = standingOf(row);
    const verdict = isMet === undefined ? "" : isMet ? ": met" : ": **missed**";
    return [
      `${row.title} (${row.unit})`,
      ...CONTENDER_IDS.map((id) => cellOf(row.samples[id])),
      lead === undefined ? "" : formatLead(lead),
      goalOf(row) + verdict,
    ];
  });
  return [head, head.map(() => "---"), ...body].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

function cellOf(samples: number[] | undefined): string {
  if (!samples) return "n/a";
  const spread = [Math.min(...samples), Math.max(...samples)].map(formatNumber).join("–");
  return `**${formatNumber(median(samples))}** (${spread})`;
}

function goalOf({ goal }: Row): string {
  if (!goal) return "";
  return "lead" in goal ? `${goal.lead}x` : `at most ${goal.atMost}`;
}
