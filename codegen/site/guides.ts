import { globSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { ROOT } from "../lib/output.ts";
import type { Document, Section } from "./lib/page.ts";

export const DOCS = join(ROOT, "docs");

/** The order of the hand-written pages. One that is not named here goes under "More". */
const GROUPS = {
  Start: ["install", "zed", "paseo", "mcp"],
  Use: [
    "conversations",
    "delegating",
    "permissions",
    "inside-dsh",
    "hosts",
    "troubleshooting",
    "upgrading",
  ],
  Build: ["testing-your-client", "architecture", "performance"],
};

export function guideSections(): Section<Document>[] {
  const exclude = ["node_modules", "reference"];
  const found = globSync("**/*.md", { cwd: DOCS, exclude })
    .map((file) => file.replaceAll(sep, "/").slice(0, -".md".length))
    .filter((name) => name !== "index");
  const placed = Object.values(GROUPS).flat();
  const More = found.filter((name) => !placed.includes(name)).sort();
  return Object.entries({ ...GROUPS, More })
    .map(([title, names]) => ({
      title,
      pages: names.filter((name) => found.includes(name)).map(readGuide),
    }))
    .filter(({ pages }) => pages.length > 0);
}

function readGuide(name: string): Document {
  const text = readFileSync(join(DOCS, `${name}.md`), "utf8");
  const title = /^\uFEFF?# (.+)/m.exec(text)?.[1]?.replaceAll("`", "") ?? name;
  return { path: `/${name}.md`, title, text };
}
