import { globSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { ROOT } from "../lib/output.ts";
import type { Document, Section } from "./lib/page.ts";

export const DOCS = join(ROOT, "docs");

/** The order of the hand-written pages. One that is not named here goes under "More". */
const GROUPS = {
  Start: ["install", "zed", "paseo", "mcp"],
  Use: ["daily-work", "conversations", "changes", "delegating", "permissions", "troubleshooting"],
  Configure: ["dsh-versions", "hosts", "inside-dsh", "upgrading"],
  Build: ["testing-your-client", "architecture", "performance"],
};

const CHINESE_GROUPS = {
  开始: ["zh/install", "zh/zed", "zh/paseo", "zh/mcp"],
  使用: ["zh/daily-work", "zh/troubleshooting"],
};

const names = globSync("**/*.md", { cwd: DOCS, exclude: ["node_modules", "reference"] })
  .map((file) => file.replaceAll(sep, "/").slice(0, -".md".length))
  .filter((name) => !/(^|\/)index$/.test(name));
const isChinese = (name: string) => name.startsWith("zh/");

export const guideSections = (): Section<Document>[] =>
  sections(
    GROUPS,
    "More",
    names.filter((name) => !isChinese(name)),
  );

export const chineseSections = (): Section<Document>[] =>
  sections(CHINESE_GROUPS, "更多", names.filter(isChinese));

function sections(groups: Record<string, string[]>, restTitle: string, found: string[]) {
  const placed = Object.values(groups).flat();
  const rest = found.filter((name) => !placed.includes(name)).sort();
  return Object.entries({ ...groups, [restTitle]: rest })
    .map(([title, wanted]) => ({
      title,
      pages: wanted.filter((name) => found.includes(name)).map(readGuide),
    }))
    .filter(({ pages }) => pages.length > 0);
}

function readGuide(name: string): Document {
  const text = readFileSync(join(DOCS, `${name}.md`), "utf8");
  const title = /^\uFEFF?# (.+)/m.exec(text)?.[1]?.replaceAll("`", "") ?? name;
  return { path: `/${name}.md`, title, text };
}
