import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Mode, ModesTable } from "../generated/modes.gen.ts";
import { ROOT, type Output } from "../lib/output.ts";
import { literal, textFile } from "../lib/source.ts";
import { loadTable, TableError } from "../lib/table.ts";

const GUIDE = "docs/permissions.md";
const GUIDE_TABLE = /^\| Mode +\| Edits .*\n(?:\|.*\n)+/m;

/** What a call that is allowed can do, by the mode's sandbox. */
const ALLOWED = {
  "read-only": {
    edit: "Refused, unless you approve wider access",
    command: "Run without write access",
  },
  "workspace-write": { edit: "Free in the workspace", command: "Run in the sandbox" },
  "danger-full-access": { edit: "Free", command: "Run without a sandbox" },
};

function guideRow([id, { name, sandbox, calls }]: [string, Mode]): string[] {
  const allowed = { ...ALLOWED[sandbox], unknown: "Run freely" };
  const cells = (["edit", "command", "unknown"] as const).map(
    (effect) =>
      ({ allow: allowed[effect], ask: "You approve each", refuse: "Refused" })[calls[effect]],
  );
  return [`${name} (\`${id}\`)`, ...cells];
}

/** The guide is written by hand, apart from its table of modes. */
function guide(modes: ModesTable): Output {
  const head = ["Mode", "Edits", "Commands", "Tools of MCP servers and plugins"];
  const body = Object.entries(modes).map(guideRow);
  const widths = head.map((_, i) => Math.max(...[head, ...body].map((row) => row[i]!.length)));
  const lines = [head, widths.map((width) => "-".repeat(width)), ...body].map(
    (row) => `| ${row.map((cell, i) => cell.padEnd(widths[i]!)).join(" | ")} |\n`,
  );
  const text = readFileSync(join(ROOT, GUIDE), "utf8");
  if (!GUIDE_TABLE.test(text)) throw new TableError(`${GUIDE}: the table of modes is missing`);
  return { path: GUIDE, text: text.replace(GUIDE_TABLE, lines.join("")) };
}

export async function emit(): Promise<Output[]> {
  const table = loadTable<ModesTable>("schemas/modes.yaml");
  const ids = Object.keys(table.data);
  for (const [id, { calls, widerAccess, refusal }] of Object.entries(table.data)) {
    if ([...Object.values(calls), widerAccess].includes("refuse") !== (refusal !== undefined)) {
      table.fail([id], "give a refusal if, and only if, a rule is `refuse`");
    }
  }
  const text = [
    `export type ModeId = ${ids.map(literal).join(" | ")};`,
    `export const MODES = ${literal(table.data)} as const;`,
  ];
  return [
    await textFile("src/generated/modes.gen.ts", table.file, text.join("\n\n")),
    guide(table.data),
  ];
}
