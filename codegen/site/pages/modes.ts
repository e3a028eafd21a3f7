import meta from "../../../schemas/meta/modes.schema.json" with { type: "json" };
import type { ModesTable } from "../../generated/modes.gen.ts";
import { loadTable } from "../../lib/table.ts";
import { PATHS, settingLink } from "../lib/links.ts";
import { blocks, code, heading, link, table } from "../lib/markdown.ts";
import type { Page } from "../lib/page.ts";

const RULES = { allow: "Runs", ask: "Asks you first", refuse: "Refused" };
const WRITES = {
  "read-only": "Nowhere",
  "workspace-write": "In the workspace",
  "danger-full-access": "Anywhere",
};

const ruleOf = (rule: keyof typeof RULES, sandbox: string) =>
  rule === "allow" && sandbox === "read-only" ? "Runs, but cannot write" : RULES[rule];

export function modesPage(): Page {
  const { data, file } = loadTable<ModesTable>("schemas/modes.yaml");
  return {
    path: PATHS.modes,
    title: "Modes",
    summary: meta.description,
    source: file,
    body: [
      [
        "A tool that changes nothing runs in every mode. ",
        settingLink("permission_mode"),
        " sets the mode of new sessions, and ",
        link("Permissions and privacy", "/permissions.md"),
        " explains the sandbox.",
      ],
      ...Object.entries(data).map(([id, { name, summary, sandbox, calls, widerAccess }]) =>
        blocks(
          heading(2, id),
          `Shown as "${name}". ${summary}`,
          table(
            ["What", "In this mode"],
            [
              ["Where edits and commands can write", [WRITES[sandbox], " (", code(sandbox), ")"]],
              ["An edit", ruleOf(calls.edit, sandbox)],
              ["A command", ruleOf(calls.command, sandbox)],
              ["A tool of an MCP server or another plugin", RULES[calls.unknown]],
              sandbox === "danger-full-access"
                ? []
                : ["A call that asks to write elsewhere", RULES[widerAccess]],
            ].filter((row) => row.length > 0),
          ),
        ),
      ),
    ],
  };
}
