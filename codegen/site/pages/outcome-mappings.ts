import type { EndingRow } from "../../generated/ending-mappings.gen.ts";
import { endingTable, failureTable } from "../../model/mappings.ts";
import { errorLink, PATHS } from "../lib/links.ts";
import { code, commas, link, table, type Content } from "../lib/markdown.ts";
import type { Page } from "../lib/page.ts";

export function endingsPage(): Page {
  const { data, file } = endingTable;
  const row = (name: Content, { summary, stopReason, outcome }: EndingRow) => [
    name,
    summary,
    stopReason ? code(stopReason) : link("An error", PATHS.failures),
    code(outcome),
  ];
  return {
    path: PATHS.endings,
    title: "Endings",
    summary: "How a turn ended in dsh, and what each protocol reports.",
    source: file,
    body: [
      table(
        ["dsh's ending", "Meaning", "ACP stop reason", "MCP outcome"],
        [
          ...Object.entries(data.endings).map(([kind, ending]) => row(code(kind), ending)),
          row("Any other", data.otherwise),
        ],
      ),
    ],
  };
}

export function failuresPage(): Page {
  const { data, file } = failureTable;
  return {
    path: PATHS.failures,
    title: "Failures",
    summary: "The error for each way that a turn can fail. The remedy follows dsh's own message.",
    source: file,
    body: [
      table(
        ["dsh's code", "Error", "Remedy"],
        [...data.failures, data.otherwise].map(({ codes, error, remedy }) => [
          codes ? commas(codes.map(code)) : "Any other",
          errorLink(error),
          remedy,
        ]),
      ),
    ],
  };
}
