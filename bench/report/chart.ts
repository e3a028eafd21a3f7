import { CONTENDER_IDS, CONTENDERS } from "../harness/contenders.ts";
import type { Row } from "../harness/run.ts";
import { median } from "../harness/statistics.ts";
import { formatNumber } from "./standing.ts";

/** Narrow enough for a phone at full size, and for two in a row on a desktop. */
const SIZE = { width: 304, height: 104, margin: 10 };
const BAR = { left: 108, longest: 112, height: 14, step: 20 };

/** A chart brings its own background, since a site's theme need not be the system's. */
const STYLE = `
  text { font: 12px system-ui, sans-serif; fill: #1f2328 }
  .title { font-size: 13px; font-weight: 600 }
  .page { fill: #f6f6f7 } .ours { fill: #2f5fe0 } .peer { fill: #8c959f }
  @media (prefers-color-scheme: dark) {
    text { fill: #e6edf3 } .page { fill: #202127 } .ours { fill: #7ba2ff } .peer { fill: #6e7681 }
  }`;

/** One bar for each contender's median. */
export function chartOf(title: string, { unit, samples }: Row): string {
  const largest = Math.max(...Object.values(samples).map(median));
  const bars = CONTENDER_IDS.map((id, i) => {
    const top = 24 + i * BAR.step;
    const text = (x: number, content: string) => `<text x="${x}" y="${top + 11}">${content}</text>`;
    const label = text(0, CONTENDERS[id].label);
    if (!samples[id]) return label + text(BAR.left, "n/a");
    const value = median(samples[id]);
    const length = Math.max(1, Math.round((BAR.longest * value) / largest));
    const bar = `<rect class="${id === "bridge" ? "ours" : "peer"}" x="${BAR.left}" y="${top}" width="${length}" height="${BAR.height}"/>`;
    return label + bar + text(BAR.left + length + 6, `${formatNumber(value)} ${unit}`);
  });
  const { width, height, margin } = SIZE;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" role="img">
<style>${STYLE}\n</style>
<rect class="page" width="100%" height="100%" rx="8"/>
<g transform="translate(${margin} ${margin})">
<text class="title" y="12">${title}</text>
${bars.join("\n")}
</g>
</svg>\n`;
}
