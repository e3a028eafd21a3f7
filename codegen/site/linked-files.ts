import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { extname, join, posix } from "node:path";
import { ROOT } from "../lib/output.ts";
import { code, fence, list } from "./lib/markdown.ts";
import type { Document, Page } from "./lib/page.ts";

const LEAVES_DOCS = /\]\((\.\.\/[^)#\s]+)/g;
const LANGUAGES = new Set(["ts", "js", "py", "rs", "json", "yaml", "toml", "md"]);

const pagePath = (file: string) => `/reference/files/${file.replaceAll(".", "-")}.md`;

/** A page for each file of the repository that a guide links to, unless the reference covers it. */
export function linkedFilePages(guides: Document[], covered: Set<string | undefined>): Page[] {
  const files = new Set(
    guides.flatMap(({ path, text }) =>
      [...text.matchAll(LEAVES_DOCS)].map(([, target]) =>
        posix.join("docs", posix.dirname(path), target!).replace(/\/$/, ""),
      ),
    ),
  );
  const pages: Page[] = [];
  for (const file of files) {
    const full = join(ROOT, file);
    if (/^(docs|\.\.)(\/|$)/.test(file) || covered.has(file) || !existsSync(full)) continue;
    const page = { path: pagePath(file), title: file, source: file };
    if (statSync(full).isDirectory()) {
      const children = readdirSync(full).map((name) => `${file}/${name}`);
      pages.push({ ...page, body: [list(children.map(code))] });
    } else {
      const extension = extname(file).slice(1);
      const language = LANGUAGES.has(extension) ? extension : "text";
      pages.push({ ...page, body: [fence(language, readFileSync(full, "utf8"))] });
    }
  }
  return pages;
}
