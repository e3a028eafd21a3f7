// One search index for the whole site. VitePress's own has one for each language, so the Chinese
// pages would not find the reference, and it runs the words of neighbouring elements together.
import { join } from "node:path";
import MiniSearch from "minisearch";
import { parse, type HTMLElement } from "node-html-parser";
import type { DefaultTheme, Plugin, SiteConfig } from "vitepress";

interface Section {
  anchor: string;
  title: string;
  /** The headings above it. */
  titles: string[];
  text: string;
}

/**
 * A name such as DSH_BRIDGE_PORT counts whole and in parts. Chinese has no spaces, so it is cut into
 * overlapping pairs. VitePress sends this function's source to the browser, so it must stand alone.
 */
const tokenize = (text: string): string[] => {
  const filler = /^(a|an|and|are|as|be|by|do|for|how|i|in|is|it|my|of|on|or|the|this|to|was|with)$/;
  const runs = text.toLowerCase().match(/\p{sc=Han}+|[a-z\d]+(?:_[a-z\d]+)*/gu) ?? [];
  return runs.flatMap((run) => {
    if (/^\p{sc=Han}{2}/u.test(run)) {
      return [...run.matchAll(/(?=(..))/gu)].map(([, pair]) => pair!);
    }
    if (run.includes("_")) return [run, ...run.split("_")];
    return filler.test(run) ? [] : [run];
  });
};

const sectionsOfFile = new Map<string, Section[]>();

export const searchOptions: DefaultTheme.LocalSearchOptions = {
  miniSearch: {
    options: { tokenize },
    searchOptions: {
      // A pasted error has words of its own, such as a path, so a page need not have them all.
      combineWith: "OR",
      prefix: (_term, i, terms) => i === terms.length - 1,
      fuzzy: (term) => term.length > 5 && 1,
      boost: { title: 3, titles: 1, text: 2 },
      boostDocument: (id: string) =>
        /\/reference\/(contract|acp\/types|mappings\/(events|tools))|\/performance\./.test(id)
          ? 0.4
          : 1,
    },
    _splitIntoSections(file, html) {
      sectionsOfFile.set(file, splitIntoSections(html));
      return [];
    },
  },
  // Copies of the repository's files would crowd out the pages.
  _render: (source, env, md) =>
    env.relativePath.startsWith("reference/files/") ? "" : md.render(source, env),
};

function splitIntoSections(html: string): Section[] {
  const page = parse(html, { blockTextElements: {} }).querySelector(".page");
  page?.querySelectorAll(".lang, .header-anchor").forEach((element) => element.remove());
  const sections: Section[] = [];
  const trail: string[] = [];
  for (const element of page?.children ?? []) {
    const level = Number(/^H(\d)$/.exec(element.tagName)?.[1]);
    const current = sections.at(-1);
    if (level) {
      trail.length = level - 1;
      // The search box takes titles as HTML.
      const title = element.rawText.trim();
      sections.push({ anchor: element.id, title, titles: trail.filter(Boolean), text: "" });
      trail.push(title);
    } else if (current) current.text += ` ${wordsOf(element)}`;
  }
  return sections;
}

function wordsOf(element: HTMLElement): string {
  for (const block of element.querySelectorAll("td, th, li, p, .line")) block.append(" ");
  return element.text;
}

/** Answers the search box, whichever language's index it asks for. */
export function searchIndex(): Plugin {
  let site: SiteConfig;
  return {
    name: "search-index",
    enforce: "pre",
    configResolved(config) {
      site = (config as { vitepress?: SiteConfig }).vitepress!;
    },
    load(id) {
      if (!/^\/@localSearchIndex./.test(id)) return undefined;
      const fields = ["title", "titles", "text"];
      const index = new MiniSearch({ fields, storeFields: ["title", "titles"], tokenize });
      for (const page of site.pages) {
        const path =
          site.site.base + page.replace(/(^|\/)index\.md$/, "$1").replace(/\.md$/, ".html");
        for (const { anchor, ...section } of sectionsOfFile.get(join(site.srcDir, page)) ?? []) {
          index.add({ id: `${path}#${anchor}`, ...section });
        }
      }
      return `export default ${JSON.stringify(JSON.stringify(index))}`;
    },
  };
}
