import { methods } from "../../model/acp.ts";
import { loadErrors } from "../../model/errors.ts";
import { tools } from "../../model/mcp.ts";
import { errorMessages } from "../error-messages.ts";
import { errorLink, methodLink, PATHS, toolLink } from "../lib/links.ts";
import { blocks, commas, heading, link, list, sentences, table, value } from "../lib/markdown.ts";
import type { Markdown } from "../lib/markdown.ts";
import type { Page } from "../lib/page.ts";

const errors = loadErrors();
const messages = errorMessages();

export const errorTable = (codes: string[]): Markdown =>
  table(
    ["Code", "Meaning"],
    codes.map((code) => [errorLink(code), errors[code]!.summary]),
  );

export const errorsPage = (): Page => ({
  path: PATHS.errors,
  title: "Error codes",
  summary: "Every error has a stable code, and a message that names the cause and the remedy.",
  source: "schemas/errors",
  body: [
    [
      "Over ACP the code is `error.data.code`, and `error.code` is the JSON-RPC number. In the messages below, … stands for a part that varies. ",
      link("Troubleshooting", "/troubleshooting.md"),
      " goes by symptom.",
    ],
    ...Object.keys(errors).sort().map(entry),
  ],
});

function entry(code: string): Markdown {
  const { summary, rpc } = errors[code]!;
  const fromMethods = methods.filter((row) => row.errors?.includes(code));
  const fromTools = tools.filter((tool) => tool.errors.includes(code));
  const toolNames =
    fromTools.length === tools.length
      ? "any tool"
      : commas(fromTools.map(({ name }) => toolLink(name)));
  return blocks(
    heading(2, code),
    sentences(summary, ["JSON-RPC ", value(rpc), "."]),
    list([
      fromMethods.length > 0 && [
        "ACP: ",
        commas(fromMethods.map(({ method }) => methodLink(method))),
      ],
      fromTools.length > 0 && ["MCP: ", toolNames],
    ]),
    messages.has(code) && blocks("Its messages:", list(messages.get(code)!)),
  );
}
