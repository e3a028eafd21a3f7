import { declinedTable } from "../../model/acp-coverage.ts";
import { definitions, methods, type Method } from "../../model/acp.ts";
import { captioned, examplesSection } from "../lib/examples.ts";
import { capabilityLink, methodLink, methodPath, PATHS } from "../lib/links.ts";
import {
  blocks,
  code,
  commas,
  heading,
  json,
  link,
  pair,
  sentences,
  table,
} from "../lib/markdown.ts";
import type { Page } from "../lib/page.ts";
import { acpFields, isExtension, PROTOCOL_SITE, protocolPage } from "./acp-types.ts";
import { errorTable } from "./errors.ts";

const DIRECTIONS = {
  agent: "from the client to the bridge",
  client: "from the bridge to the client",
};

export const methodsPage = (): Page => ({
  path: PATHS.methods,
  title: "ACP methods",
  summary: "The methods of the Agent Client Protocol that the bridge answers or calls.",
  source: "schemas/acp/methods.yaml",
  body: Object.entries(DIRECTIONS).flatMap(([side, direction]) => [
    heading(2, `Sent ${direction}`),
    table(
      ["Method", "What it does"],
      methods
        .filter((row) => row.side === side)
        .map((row) => [methodLink(row.method), row.summary]),
    ),
  ]),
});

export const declinedPage = (): Page => ({
  path: PATHS.declined,
  title: "What is not used",
  summary: "The stable methods and updates of ACP that the bridge does not use, and why.",
  source: declinedTable.file,
  body: [
    table(
      ["Method or update", "Reason"],
      declinedTable.data.map(({ names, reason }) => [commas(names.map(code)), reason]),
    ),
  ],
});

export const methodPages = (): Page[] => methods.map(methodPage);

function methodPage(row: Method): Page {
  const { method, summary, side, paramsType, resultType, needs, advertises, errors = [] } = row;
  const manual = link("the protocol's manual", protocolPage(paramsType) ?? PROTOCOL_SITE);
  return {
    path: methodPath(method),
    title: method,
    summary,
    body: [
      sentences(
        `A ${resultType ? "request" : "notification"} ${DIRECTIONS[side]}.`,
        needs && ["Only a client that declares ", capabilityLink(needs), " gets it."],
        isExtension(paramsType)
          ? "It is an extension of the protocol."
          : [
              "The tables list all of the protocol's fields, even those of features that the bridge does not announce. For their meaning, see ",
              manual,
              ".",
            ],
      ),
      heading(2, "Params"),
      acpFields.describe(definitions[paramsType]!),
      resultType && blocks(heading(2, "Result"), acpFields.describe(definitions[resultType]!)),
      resultType &&
        side === "agent" &&
        blocks(heading(2, "Errors"), errorTable(errors), [
          "Any request can also get a general ",
          link("error", PATHS.errors),
          ", such as `invalid_params`.",
        ]),
      examples(row),
      advertises &&
        blocks(
          heading(2, "How it is announced"),
          ["The result of ", methodLink("initialize"), " includes:"],
          json(advertises),
        ),
    ],
  };
}

function examples({ examples: rows }: Method) {
  const hasPlaceholders = /"\$(session|cwd)"/.test(JSON.stringify(rows));
  return examplesSection(
    hasPlaceholders && "`$session` stands for a session's id, and `$cwd` for its folder.",
    rows.map(({ params, result }) =>
      result
        ? pair(captioned("Params", params), captioned("Result, in part", result))
        : captioned("Params", params),
    ),
  );
}
