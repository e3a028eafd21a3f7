import { CONTENDER_IDS, CONTENDERS } from "../harness/contenders.ts";
import type { Row } from "../harness/run.ts";
import { median } from "../harness/statistics.ts";
import { formatNumber } from "./standing.ts";

const COLUMNS = 2;
const MARGIN = 20;
const PANEL = { width: 420, height: 104 };
const BAR = { left: 118, longest: 205, height: 14, step: 20 };

/** The chart brings its own background, since a site's theme need not be the system's. */
const STYLE = `
  text { font: 12px system-ui, sans-serif; fill: #1f2328 }
  .title { font-size: 13px; font-weight: 600 }
  .page { fill: #ffffff } .ours { fill: #2f5fe0 } .peer { fill: #8c959f }
  @media (prefers-color-scheme: dark) {
    text { fill: #e6edf3 } .page { fill: #1b1b1f } .ours { fill: #7ba2ff } .peer { fill: #6e7681 }
  }`;

/** One panel of medians for each row that has both a goal and a peer, each on its own scale. */
export function chartOf(rows: Row[]): string {
  const panels = rows
    .filter(
      ({ goal, unit, samples }) => goal && unit !== "frames" && Object.keys(samples).length > 1,
    )
    .map((row, i) => {
      const x = MARGIN + (i % COLUMNS) * PANEL.width;
      const y = MARGIN + Math.floor(i / COLUMNS) * PANEL.height;
      return `<g transform="translate(${x} ${y})">\n${panelOf(row)}\n</g>`;
    });
  const width = MARGIN + COLUMNS * PANEL.width;
  const height = MARGIN + Math.ceil(panels.length / COLUMNS) * PANEL.height;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" role="img">
<title>Medians of dsh-bridge and its peers. Shorter is better.</title>
<style>${STYLE}\n</style>
<rect class="page" width="100%" height="100%" rx="8"/>
${panels.join("\n")}
</svg>\n`;
}

function panelOf({ title, unit, samples }: Row): string {
  const largest = Math.max(...Object.values(samples).map(median));
  const bars = CONTENDER_IDS.map((id, i) => {
    const top = 22 + i * BAR.step;
    const text = (x: number, content: string) => `<text x="${x}" y="${top + 11}">${content}</text>`;
    const label = text(0, CONTENDERS[id].label);
    if (!samples[id]) return label + text(BAR.left, "n/a");
    const value = median(samples[id]);
    const length = Math.max(1, Math.round((BAR.longest * value) / largest));
    const bar = `<rect class="${id === "bridge" ? "ours" : "peer"}" x="${BAR.left}" y="${top}" width="${length}" height="${BAR.height}"/>`;
    return label + bar + text(BAR.left + length + 6, `${formatNumber(value)} ${unit}`);
  });
  const heading = title.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return [`<text class="title" y="12">${heading}</text>`, ...bars].join("\n");
}
