import manifest from "../../package.json" with { type: "json" };
import { inline } from "./lib/markdown.ts";
import type { Document, Section } from "./lib/page.ts";

/** In the format of https://llmstxt.org. Its links are relative, since the site can live anywhere. */
export function llmsIndex(sections: Section<Document>[]): string {
  const entry = ({ title, path, summary }: Document) =>
    `- [${inline(title).source}](${path.slice(1)})${summary ? `: ${inline(summary).source}` : ""}`;
  const lists = sections.map(({ title, pages }) => `## ${title}\n\n${pages.map(entry).join("\n")}`);
  return `${[`# ${manifest.name}`, `> ${manifest.description}.`, ...lists].join("\n\n")}\n`;
}
