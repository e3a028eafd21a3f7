import type { ToolRow } from "../../generated/tool-mappings.gen.ts";
import { toolTable } from "../../model/mappings.ts";
import { captioned } from "../lib/examples.ts";
import { headingsOf, PATHS } from "../lib/links.ts";
import { blocks, code, commas, heading, link, pair, table } from "../lib/markdown.ts";
import type { Page } from "../lib/page.ts";

const EFFECTS = {
  none: "Nothing",
  edit: "A file",
  command: "Anything",
  unknown: "Unknown",
};

const titleOf = ({ names }: ToolRow) => names?.join(", ") ?? "Any other tool";

export function cardsPage(): Page {
  const { data, file } = toolTable;
  const rows = [...data.tools, data.otherwise];
  const exampleLink = headingsOf(PATHS.cards);
  return {
    path: PATHS.cards,
    title: "Tools to cards",
    summary: "The card that a client shows for each of dsh's tools.",
    source: file,
    body: [
      [
        "What a call can change decides which ",
        link("modes", "/permissions.md#modes"),
        " ask or refuse.",
      ],
      table(
        ["Tool", "Kind of card", "Result shown as", "Can change"],
        rows.map((row) => [
          commas((row.names ?? ["*"]).map((name) => exampleLink(titleOf(row), name))),
          code(row.kind),
          row.result ?? "text",
          EFFECTS[row.effect],
        ]),
      ),
      "In the examples below, the session's folder is `/project`.",
      ...rows.map((row) =>
        blocks(
          heading(2, titleOf(row)),
          ...row.examples.map(({ name, args, card }) =>
            pair(
              captioned(name ? `Arguments of \`${name}\`` : "Arguments", args),
              captioned("Card, in part", { kind: row.kind, ...card }),
            ),
          ),
        ),
      ),
    ],
  };
}
