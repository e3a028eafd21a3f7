import meta from "../../../schemas/meta/mcp-tool.schema.json" with { type: "json" };
import { tools, type McpTool } from "../../model/mcp.ts";
import { captioned, examplesSection } from "../lib/examples.ts";
import { Fields } from "../lib/fields.ts";
import { legend } from "../lib/legend.ts";
import { PATHS, toolLink, toolPath } from "../lib/links.ts";
import { blocks, code, commas, heading, link, pair, table } from "../lib/markdown.ts";
import type { Page } from "../lib/page.ts";
import { errorTable } from "./errors.ts";

const effects = legend(meta.properties.effect);
const inputs = new Fields({ marks: "required" });
const outputs = new Fields({ marks: "optional" });

const SITUATIONS = {
  turn: "After a turn that wrote hello.txt and replied `Done.`:",
  isolated: "After an isolated task that wrote hello.txt in its copy:",
  question: "While the session is asking `colour`, Red or Blue:",
};

export const toolsPage = (): Page => ({
  path: PATHS.tools,
  title: "MCP tools",
  summary: "The tools with which another agent hands work to dsh.",
  source: "schemas/mcp",
  body: [
    table(
      ["Tool", "Purpose", "Effect"],
      tools.map(({ name, title, effect }) => [toolLink(name), title, effects[effect]]),
    ),
    ["The listing that clients get is among the ", link("downloads", PATHS.schemas), "."],
  ],
});

export const toolPages = (): Page[] => tools.map(toolPage);

/** The fields that the examples show come first. The rest keep the schema's order, essential ones first. */
function usefulFirst({ output, examples }: McpTool): McpTool["output"] {
  const shown = new Set(examples.flatMap(({ result }) => Object.keys(result)));
  const fields = Object.entries(output.properties ?? {}).sort(
    ([a], [b]) => Number(shown.has(b)) - Number(shown.has(a)),
  );
  return { ...output, properties: Object.fromEntries(fields) };
}

function toolPage(tool: McpTool): Page {
  const hints = Object.entries(tool.annotations).flatMap(([hint, isSet]) => isSet && code(hint));
  return {
    path: toolPath(tool.name),
    title: tool.name,
    summary: tool.description,
    source: tool.file,
    body: [
      [`It ${effects[tool.effect]}`, hints.some(Boolean) && [" Annotations: ", commas(hints), "."]],
      tool.essential && "`--tools essential` lists it too.",
      heading(2, "Arguments"),
      inputs.describe(tool.input),
      examplesSection(
        JSON.stringify(tool.examples).includes('"$') && meta.$defs.McpExample.description,
        tool.examples.map(({ given, arguments: input, result }) =>
          blocks(
            given && SITUATIONS[given],
            pair(captioned("Arguments", input), captioned("Result, in part", result)),
          ),
        ),
      ),
      heading(2, "Result"),
      outputs.describe(usefulFirst(tool)),
      heading(2, "Errors"),
      errorTable(tool.errors),
    ],
  };
}
