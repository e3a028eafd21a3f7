import type { Row } from "../harness/run.ts";
import { median } from "../harness/statistics.ts";
import { formatLead, formatNumber, standingOf } from "./standing.ts";

export type Language = "en" | "zh";

/** The rows that the READMEs and the charts show, as `scenario-metric`, with a short title. */
const HEADLINES = {
  "start-warm": { en: "First token, dsh already running", zh: "首个 token，dsh 已在运行" },
  "start-apart": { en: "The same, from a different client", zh: "同上，换一个客户端" },
  "start-cold": { en: "First token, dsh not yet running", zh: "首个 token，dsh 尚未运行" },
  "memory-one": { en: "Memory of one client", zh: "一个客户端的内存" },
  "memory-five": { en: "Memory of five clients", zh: "五个客户端的内存" },
  "list-unseen": { en: "First listing of 500 sessions", zh: "首次列出 500 个会话" },
  "load-first": { en: "First load of 200 turns", zh: "首次载入 200 轮对话" },
};

const COLUMNS = {
  en: ["Work", "dsh-bridge", "The better peer", "Lead"],
  zh: ["项目", "dsh-bridge", "较好的同类", "领先"],
};

export interface Headline extends Record<Language, string> {
  id: string;
  row: Row;
}

/** Leaves out what the run did not measure beside a peer. */
export const headlinesOf = (rows: Row[]): Headline[] =>
  Object.entries(HEADLINES).flatMap(([id, titles]) => {
    const row = rows.find(({ scenario, metric }) => `${scenario}-${metric}` === id);
    return row && standingOf(row).lead !== undefined ? { id, row, ...titles } : [];
  });

export function headlineTable(headlines: Headline[], language: Language): string {
  const body = headlines.map((headline) => {
    const { samples, unit } = headline.row;
    const { bridge, ...peers } = samples;
    const figures = [median(bridge!), Math.min(...Object.values(peers).map(median))];
    return [
      headline[language],
      ...figures.map((figure) => `${formatNumber(figure)} ${unit}`),
      formatLead(standingOf(headline.row).lead!),
    ];
  });
  const head = COLUMNS[language];
  return [head, head.map(() => "---"), ...body].map((row) => `| ${row.join(" | ")} |`).join("\n");
}
