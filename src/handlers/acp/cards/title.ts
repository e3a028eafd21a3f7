import { argumentOf, pathOf } from "../../../core/policy/tools.ts";
import type { ToolCall } from "../../../core/run/client.ts";
import { toolSpec } from "../../../generated/mappings/tools.gen.ts";
import { shortPath } from "../../../support/paths.ts";
import { clip, oneLine } from "../../../support/text.ts";
import { verbatim } from "../markdown.ts";
import type { SessionView } from "../session-view.ts";

export const TITLE_LIMIT = 120;
const COMMAND_TITLE_LIMIT = 2000;

export function titleOf(call: ToolCall, view: SessionView): string {
  const spec = toolSpec(call.name);
  const { kind, verb } = spec;
  const path = pathOf(call, view.cwd);
  const place = path && shortPath(view.options.cwd, path);
  const isAboutPath = spec.subject === spec.path;
  const subject = isAboutPath ? place : argumentOf(call, "subject");
  if (!verb && subject) return clip(subject, COMMAND_TITLE_LIMIT);
  if (!verb) return kind === "execute" ? "Run a command" : readableName(call.name);
  if (!subject) return verb.replace(/:$/, "");

  // Zed shows an `execute` title as it is, and reads the others as Markdown.
  const show = (text: string) =>
    kind === "execute" ? oneLine(text, TITLE_LIMIT) : verbatim(oneLine(text, TITLE_LIMIT));
  const where = !isAboutPath && place && place !== "." ? ` in ${show(place)}` : "";
  return `${verb} ${show(subject)}${where}${linesOf(call)}`;
}

function linesOf(call: ToolCall): string {
  const first = Number(argumentOf(call, "line") ?? 1);
  const count = Number(argumentOf(call, "lineCount"));
  if (count === 1 && first > 0) return ` (line ${first})`;
  if (count > 0 && first > 0) return ` (lines ${first} to ${first + count - 1})`;
  return first > 1 ? ` (from line ${first})` : "";
}

/** `mcp__docs__find_page` reads "docs: find page". */
const readableName = (name: string): string =>
  verbatim(oneLine(name.replace(/^mcp__(.+?)__/, "$1: ").replaceAll("_", " "), TITLE_LIMIT)) ||
  "Tool";
