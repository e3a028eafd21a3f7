import type { Results } from "../harness/results.ts";
import { headlinesOf, headlineTable } from "./headlines.ts";
import { standingOf } from "./standing.ts";
import { tableOf } from "./table.ts";

/** The charts' folder, under docs. */
export const CHARTS = "charts";

const MARKED = /(?<=<!-- figures: .*-->\n)[^]*(?=<!-- end of figures -->)/;

function goalsOf({ rows }: Results) {
  const judged = rows.map((row) => standingOf(row).isMet).filter((isMet) => isMet !== undefined);
  return { all: judged.length, met: judged.filter(Boolean).length };
}

/** The paragraphs that each page has between its marks. */
const FIGURES: Record<string, (results: Results) => string[]> = {
  "README.md": (results) => {
    const { met, all } = goalsOf(results);
    return [
      headlineTable(headlinesOf(results.rows), "en"),
      `That run met ${met} of the project's ${all} [speed goals](docs/performance.md#figures).`,
    ];
  },
  "README.zh.md": (results) => {
    const { met, all } = goalsOf(results);
    return [
      headlineTable(headlinesOf(results.rows), "zh"),
      `这次测量达到了 ${all} 项[性能目标](docs/performance.md#figures)中的 ${met} 项。`,
    ];
  },
  "docs/performance.md": ({ rows, date, machine, seconds, contenders }) => {
    const versions = Object.entries(contenders).map(
      ([label, version]) => `\`${label}\` ${version}`,
    );
    const took = seconds ? ` The run took ${seconds} s.` : "";
    return [
      headlinesOf(rows)
        .map(({ id, en }) => `![${en}](./${CHARTS}/${id}.svg)`)
        .join("\n"),
      tableOf(rows),
      `Measured on ${date} on ${machine}, with ${versions.join(", ")}.${took}`,
    ];
  },
};

export const PAGES = Object.keys(FIGURES);

export function withFigures(page: string, text: string, results: Results): string {
  if (!MARKED.test(text)) throw new Error(`${page} has lost the comments that mark its figures.`);
  return text.replace(MARKED, () => `\n${FIGURES[page]!(results).join("\n\n")}\n\n`);
}
