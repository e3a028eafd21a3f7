import { basename } from "node:path";
import type { StoredTable } from "../../generated/stored.gen.ts";
import type { Schema } from "../../lib/json-schema.ts";
import { loadTables, type Table } from "../../lib/table.ts";
import { Fields } from "../lib/fields.ts";
import { PATHS } from "../lib/links.ts";
import { blocks, code, folded, heading, json, sentences, strong } from "../lib/markdown.ts";
import type { Page } from "../lib/page.ts";

const fields = new Fields({ marks: "optional" });

export const storedPage = (): Page => ({
  path: PATHS.stored,
  title: "Stored formats",
  summary: "The files that the bridge keeps, and the messages that its own processes exchange.",
  source: "schemas/stored",
  body: [
    "Paths start at `$DSH_HOME/bridge`, which is usually `~/.dsh/bridge`. Every later release reads these files. A JSON file gives its version in the field `version`, and any other file in its name.",
    ...loadTables<StoredTable>("schemas/stored/*.yaml").map(entry),
  ],
});

function entry({ file, data }: Table<StoredTable>) {
  const { summary, path, version, schema, $defs = {}, example } = data;
  return blocks(
    heading(2, basename(file, ".yaml")),
    summary,
    sentences(
      path === "wire" ? "It is a message." : ["It is in ", code(path), "."],
      `Version ${version}.`,
    ),
    fields.describe(schema as Schema),
    ...Object.entries($defs as Record<string, Schema>).map(([name, part]) =>
      blocks(
        sentences(strong(`${name}:`), part.description as string | undefined),
        fields.describe(part),
      ),
    ),
    folded("Example", json(example)),
  );
}
