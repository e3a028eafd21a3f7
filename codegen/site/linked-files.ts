import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { ROOT } from "../lib/output.ts";
import { code, fence, link, list } from "./lib/markdown.ts";
import type { Document, Page } from "./lib/page.ts";

const LEAVES_DOCS = /\]\((\.\.\/[^)#\s]+)/g;
const HIGHLIGHTED = /\.(ts|m?js|py|rs|json|yaml|toml|md)$/;

const pagePath = (file: string) => `/reference/files/${file.replaceAll(".", "-")}.md`;

/** A page for each file or folder of the repository that a guide links to, unless the reference covers it. */
export function linkedFilePages(guides: Document[], covered: Set<string | undefined>): Page[] {
  const targets = guides.flatMap(({ path, text }) =>
    [...text.matchAll(LEAVES_DOCS)].map(([, target]) =>
      posix.join("docs", posix.dirname(path), target!).replace(/\/$/, ""),
    ),
  );
  const pages = targets
    .filter((file) => !/^(docs|\.\.?)(\/|$)/.test(file) && !covered.has(file))
    .filter((file) => existsSync(join(ROOT, file)))
    .flatMap(pagesOf);
  return [...new Map(pages.map((page) => [page.path, page])).values()];
}

function pagesOf(file: string): Page[] {
  const full = join(ROOT, file);
  const page = { path: pagePath(file), title: file, source: file };
  if (!statSync(full).isDirectory()) {
    const language = HIGHLIGHTED.exec(file)?.[1]?.replace("mjs", "js") ?? "text";
    return [{ ...page, body: [fence(language, readFileSync(full, "utf8"))] }];
  }
  // Only source files are published, since a folder may also hold what a build left there.
  const children = readdirSync(full)
    .filter((name) => HIGHLIGHTED.test(name))
    .map((name) => `${file}/${name}`);
  const links = children.map((child) => link(code(posix.basename(child)), pagePath(child)));
  return [{ ...page, body: [list(links)] }, ...children.flatMap(pagesOf)];
}
