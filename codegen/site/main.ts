// Writes the generated half of the docs site, all of it under docs/reference, which is not committed.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { chineseSections, DOCS, guideSections } from "./guides.ts";
import { render } from "./lib/page.ts";
import { shield } from "./lib/shield.ts";
import { linkedFilePages } from "./linked-files.ts";
import { llmsIndex } from "./llms.ts";
import { downloads } from "./pages/downloads.ts";
import { referenceSections } from "./reference.ts";
import type { SiteMap } from "./site-map.ts";
import { packTarball } from "./tarball.ts";

function write(path: string, text: string): void {
  const file = join(DOCS, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

const guides = guideSections();
const chinese = chineseSections();
const reference = referenceSections().map(({ title, pages }) => ({
  title,
  pages: pages.map(render),
}));
const guidePages = [...guides, ...chinese].flatMap(({ pages }) => pages);
const referencePages = reference.flatMap(({ pages }) => pages);
const covered = new Set(referencePages.map(({ source }) => source));
const generated = [...referencePages, ...linkedFilePages(guidePages, covered).map(render)];

rmSync(join(DOCS, "reference"), { recursive: true, force: true });
for (const { path, text } of generated) write(path, shield(text));
for (const [path, text] of Object.entries(downloads())) write(`reference/public${path}`, text);
packTarball(join(DOCS, "reference/public"));
write("reference/public/llms.txt", llmsIndex([...guides, ...chinese, ...reference]));
write(
  "reference/public/llms-full.txt",
  [...guidePages, ...referencePages].map(({ text }) => text).join("\n"),
);

const outline = (sections: typeof guides) =>
  sections.map(({ title, pages }) => ({
    title,
    pages: pages.map(({ path, title }) => ({ path, title })),
  }));
const siteMap: SiteMap = {
  guides: outline(guides),
  chinese: outline(chinese),
  reference: outline(reference),
  pageOfSource: Object.fromEntries(
    generated.flatMap(({ source, path }) => (source ? [[source, path]] : [])),
  ),
};
write("reference/site-map.json", JSON.stringify(siteMap));
