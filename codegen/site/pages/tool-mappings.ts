import { expand, isFields } from "../../../src/commands/contract/steps.ts";
import type { ToolRow } from "../../generated/tool-mappings.gen.ts";
import { cases } from "../../model/cases.ts";
import { toolTable } from "../../model/mappings.ts";
import { openingFrame } from "../cards.ts";
import { captioned } from "../lib/examples.ts";
import { caseLink, casesPath, eventLink, headingsOf, PATHS } from "../lib/links.ts";
import {
  blocks,
  code,
  commas,
  heading,
  link,
  list,
  pair,
  sentences,
  strong,
  table,
} from "../lib/markdown.ts";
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
      [
        "Each example gives the whole frame that opens the card, for a client that declares no capability, in a session whose folder is `/project`. dsh's event ",
        eventLink("tool/call"),
        " causes it, and ",
        eventLink("tool/result"),
        " closes the card.",
      ],
      ...rows.map(entry),
    ],
  };
}

function entry(row: ToolRow) {
  const played = casesWithCard(row);
  return blocks(
    heading(2, titleOf(row)),
    list([
      sentences(strong("Events:"), commas(["tool/call", "tool/result"].map(eventLink))),
      sentences(
        strong("Cases:"),
        commas([
          ...played.map(({ id }) => caseLink(id)),
          link("those for all cards", casesPath("cards")),
        ]),
      ),
    ]),
    ...row.examples.map(({ name = row.names?.[0] ?? "any_tool", args }) =>
      pair(
        captioned(`Arguments of \`${name}\``, args),
        captioned("Frame", openingFrame(name, args)),
      ),
    ),
  );
}

/** The contract cases that show a client the card of one of this row's tools. */
function casesWithCard({ names, examples }: ToolRow) {
  const tools: unknown[] = names ?? examples.map(({ name }) => name);
  return cases.filter(({ steps }) =>
    steps
      .flatMap(expand)
      .map((step) => step.with?.update)
      .some((update) => isFields(update) && tools.includes(update.name)),
  );
}
