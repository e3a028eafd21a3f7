import meta from "../../../schemas/meta/sandbox.schema.json" with { type: "json" };
import { isFields, type Fields } from "../../../src/commands/contract/steps.ts";
import { loadTable } from "../../lib/table.ts";
import { PATHS } from "../lib/links.ts";
import { blocks, code, commas, heading, link, table, type Content } from "../lib/markdown.ts";
import type { Page } from "../lib/page.ts";

interface Described {
  description?: string;
  properties?: Record<string, Described>;
}

export function sandboxPage(): Page {
  const { data, file } = loadTable<Fields>("schemas/sandbox.yaml");
  return {
    path: PATHS.sandbox,
    title: "Sandbox lists",
    summary: meta.description,
    source: file,
    body: [
      [link("Permissions and privacy", "/permissions.md"), " explains how they are used."],
      sections(data, meta as Described, 2),
    ],
  };
}

/** The table is lists within groups, and its JSON Schema says what each is for. */
const sections = (group: Fields, schema: Described | undefined, level: number): Content =>
  blocks(
    ...Object.entries(group).map(([key, value]) => {
      const described = schema?.properties?.[key];
      return blocks(
        heading(level, capitalised(key.replaceAll("_", " "))),
        described?.description,
        isFields(value) ? sections(value, described, level + 1) : listOf([value].flat()),
      );
    }),
  );

function listOf(items: unknown[]): Content {
  const rows = items.filter(isFields);
  if (rows.length === 0) return commas(items.map((item) => code(String(item))));
  const columns = [...new Set(rows.flatMap(Object.keys))];
  return table(
    columns.map(capitalised),
    rows.map((row) => columns.map((column) => cellOf(column, row[column]))),
  );
}

function cellOf(column: string, value: unknown): Content {
  if (value === undefined) return undefined;
  if (column === "summary" || column === "tool") return String(value);
  const parts = isFields(value) ? Object.values(value).flat() : [value].flat();
  return commas(parts.map((part) => code(String(part))));
}

const capitalised = (text: string) => text.replace(/^./, (first) => first.toUpperCase());
