import { globSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { TOOL_LISTING } from "../../../src/generated/mcp/listing.gen.ts";
import { ROOT } from "../../lib/output.ts";
import { definitions } from "../../model/acp.ts";
import { eventDefinitions } from "../../model/events.ts";
import { PATHS } from "../lib/links.ts";
import { code, commas, heading, link, table } from "../lib/markdown.ts";
import type { Page } from "../lib/page.ts";

const $schema = "https://json-schema.org/draft/2020-12/schema";

const RESOLVED = [
  {
    path: "/schemas/acp.schema.json",
    summary:
      "Every ACP message that the bridge answers or sends, with its extensions. Derived from the schema of `@agentclientprotocol/sdk` (Apache-2.0), without its descriptions.",
    data: { $schema, $defs: definitions },
  },
  {
    path: "/schemas/mcp-tools.json",
    summary: "The result of `tools/list`, with each tool's input and output schema.",
    data: { tools: TOOL_LISTING },
  },
  {
    path: "/schemas/dsh-events.schema.json",
    summary: "The fields that the bridge reads from each event.",
    data: { $schema, $defs: eventDefinitions },
  },
];

const tables = globSync("schemas/**/*.{yaml,json}", { cwd: ROOT })
  .map((file) => `/${file.replaceAll(sep, "/")}`)
  .sort();

/** The text of each, by its path on the site. */
export const downloads = (): Record<string, string> =>
  Object.fromEntries([
    ...RESOLVED.map(({ path, data }) => [path, `${JSON.stringify(data, null, 2)}\n`]),
    ...tables.map((path) => [path, readFileSync(join(ROOT, path), "utf8")]),
  ]);

const fileLink = (path: string) => link(code(posix.basename(path)), path);

export const downloadsPage = (): Page => ({
  path: PATHS.schemas,
  title: "Schemas",
  summary:
    "The files that the bridge, its tests and this reference are generated from, to download.",
  source: "schemas",
  body: [
    heading(2, "Self-contained JSON"),
    table(
      ["File", "Holds"],
      RESOLVED.map(({ path, summary }) => [fileLink(path), summary]),
    ),
    heading(2, "The tables as written"),
    "The first line of each YAML file names its JSON Schema in `meta`.",
    table(
      ["Folder", "Files"],
      [...Map.groupBy(tables, (path) => posix.dirname(path))].map(([folder, paths]) => [
        code(folder.slice(1)),
        commas(paths.map(fileLink)),
      ]),
    ),
    heading(2, "For models"),
    [
      fileLink("/llms.txt"),
      " lists every page as Markdown, and ",
      fileLink("/llms-full.txt"),
      " holds them all.",
    ],
  ],
});
