import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { slug } from "github-slugger";
import { defineConfig, type DefaultTheme } from "vitepress";
import { unshield } from "../../codegen/site/lib/shield.ts";
import type { Outline, SiteMap } from "../../codegen/site/site-map.ts";
import manifest from "../../package.json" with { type: "json" };
import { SEARCH_WORDS, THEME_WORDS } from "./chinese.ts";
import { findDeadLinks } from "./dead-links.ts";
import { breakableCode, labelCells, plainMarkdown, repositoryLinks } from "./markdown.ts";
import { searchIndex, searchOptions } from "./search.ts";

const siteMap = JSON.parse(
  readFileSync(new URL("../reference/site-map.json", import.meta.url), "utf8"),
) as SiteMap;

/** The theme takes the sidebar's labels as HTML. */
const asHtml = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

const group = ({ title, pages }: Outline): DefaultTheme.SidebarItem => ({
  text: title,
  collapsed: pages.length > 10 || undefined,
  items: pages.map(({ title, path }) => ({ text: asHtml(title), link: path })),
});

const firstPage = (sections: Outline[]) => sections[0]!.pages[0]!.path;

export default defineConfig({
  title: manifest.name,
  description: manifest.description,
  head: [["link", { rel: "icon", href: "data:," }]],
  metaChunk: true,
  vite: { publicDir: "reference/public", plugins: [searchIndex()] },
  // Checked below, with the anchors and the navigation, which VitePress leaves out.
  ignoreDeadLinks: true,
  markdown: {
    // The pages are read in the repository too, so their anchors are GitHub's.
    anchor: { slugify: (text) => slug(unshield(text)) },
    attrs: { disable: true },
    linkify: false,
    config: (md) =>
      md
        .use(plainMarkdown)
        .use(labelCells)
        .use(breakableCode)
        .use(repositoryLinks, siteMap.pageOfSource),
  },
  themeConfig: {
    nav: [
      { text: "Guides", link: firstPage(siteMap.guides), activeMatch: "^/(?!reference/)." },
      { text: "Reference", link: firstPage(siteMap.reference), activeMatch: "^/reference/" },
      { text: "中文", link: "/zh/" },
    ],
    sidebar: { "/": siteMap.guides.map(group), "/reference/": siteMap.reference.map(group) },
    outline: [2, 3],
    // Few pages have a translation, so the language menu leads to the other home page.
    i18nRouting: false,
    search: {
      provider: "local",
      options: { ...searchOptions, locales: { zh: { translations: SEARCH_WORDS } } },
    },
  },
  locales: {
    root: { label: "English", lang: "en" },
    zh: {
      label: "简体中文",
      lang: "zh-Hans",
      themeConfig: {
        ...THEME_WORDS,
        nav: [
          { text: "指南", link: firstPage(siteMap.chinese), activeMatch: "^/zh/." },
          { text: "全部指南（英文）", link: firstPage(siteMap.guides) },
          { text: "参考（英文）", link: firstPage(siteMap.reference) },
        ],
        sidebar: siteMap.chinese.map(group),
      },
    },
  },
  buildEnd({ srcDir, outDir, pages, site }) {
    // llms.txt links to these.
    for (const page of pages) {
      writeFileSync(join(outDir, page), unshield(readFileSync(join(srcDir, page), "utf8")));
    }
    const dead = findDeadLinks(outDir, site.base);
    if (dead.length > 0) throw new Error(`Dead links:\n${dead.join("\n")}`);
  },
});
