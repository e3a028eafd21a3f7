import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { slug } from "github-slugger";
import { defineConfig, type DefaultTheme } from "vitepress";
import { unshield } from "../../codegen/site/lib/shield.ts";
import type { Outline, SiteMap } from "../../codegen/site/site-map.ts";
import manifest from "../../package.json" with { type: "json" };
import { findDeadLinks } from "./dead-links.ts";
import { labelCells, plainMarkdown, repositoryLinks } from "./markdown.ts";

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

export default defineConfig({
  title: manifest.name,
  description: manifest.description,
  lang: "en",
  head: [["link", { rel: "icon", href: "data:," }]],
  metaChunk: true,
  vite: { publicDir: "reference/public" },
  // Checked below, with the anchors and the navigation, which VitePress leaves out.
  ignoreDeadLinks: true,
  markdown: {
    // The pages are read in the repository too, so their anchors are GitHub's.
    anchor: { slugify: (text) => slug(unshield(text)) },
    attrs: { disable: true },
    linkify: false,
    config: (md) =>
      md.use(plainMarkdown).use(labelCells).use(repositoryLinks, siteMap.pageOfSource),
  },
  themeConfig: {
    nav: [
      { text: "Guides", link: siteMap.guides[0]!.pages[0]!.path, activeMatch: "^/(?!reference/)." },
      {
        text: "Reference",
        link: siteMap.reference[0]!.pages[0]!.path,
        activeMatch: "^/reference/",
      },
    ],
    sidebar: { "/": siteMap.guides.map(group), "/reference/": siteMap.reference.map(group) },
    outline: [2, 3],
    search: {
      provider: "local",
      options: {
        miniSearch: {
          searchOptions: {
            // A name such as DSH_BRIDGE_PORT is several words, each of which is on many pages.
            combineWith: "AND",
            boostDocument: (id: string) => (id.includes("/contract/cases/") ? 0.3 : 1),
          },
        },
        // Copies of the repository's files would crowd out the pages.
        _render: (source, env, md) =>
          env.relativePath.startsWith("reference/files/") ? "" : md.render(source, env),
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
