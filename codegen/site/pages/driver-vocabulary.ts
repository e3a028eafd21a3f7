import { vocabulary, vocabularyTable } from "../../model/cases-vocabulary.ts";
import { PATHS } from "../lib/links.ts";
import { code, commas, heading, table } from "../lib/markdown.ts";
import type { Page } from "../lib/page.ts";

export const vocabularyPage = (): Page => ({
  path: PATHS.vocabulary,
  title: "Actions and views",
  summary: "What a driver can be told to do, and the fields of the view that it reports.",
  source: vocabularyTable.file,
  body: (["acp", "mcp"] as const).flatMap((protocol) => [
    heading(2, `${protocol.toUpperCase()} actions`),
    table(
      ["Action", "Fields", "What to do"],
      Object.entries(vocabulary[protocol].actions).map(([name, { fields = [], summary }]) => [
        code(name),
        commas(fields.map(code)),
        summary,
      ]),
    ),
    heading(2, `${protocol.toUpperCase()} view`),
    table(
      ["Field", "Holds"],
      Object.entries(vocabulary[protocol].shows).map(([name, meaning]) => [code(name), meaning]),
    ),
  ]),
});
