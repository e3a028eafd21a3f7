import { parse, parseDocument, patch, stringify } from "@decimalturn/toml-patch";
import { messageOf } from "../../../support/errors.ts";
import { isTable, ParseProblem, valueAt, withValue, type Format, type Table } from "./format.ts";

export const TOML: Format = {
  parse(text) {
    try {
      return parse(text);
    } catch (error) {
      // The lines before the last quote the file, which may hold a key.
      const problem = messageOf(error).split("\n").at(-1)!;
      throw new ParseProblem((error as { line?: number }).line ?? 1, problem);
    }
  },

  set(text, path, value) {
    const isNewTable = isTable(value) && valueAt(parse(text), path) === undefined;
    return (isNewTable && appendTable(text, path, value)) || replace(text, path, value);
  },

  remove(text, path) {
    const rest = withoutSections(text, path);
    return valueAt(parse(rest), path) === undefined ? rest : replace(rest, path, undefined);
  },

  prune(text, path) {
    const table = valueAt(parse(text), path);
    if (!isTable(table) || Object.keys(table).length > 0) return text;
    const pruned = replace(text, path, undefined);
    return pruned.split("#").length === text.split("#").length ? pruned : text;
  },
};

const replace = (text: string, path: string[], value: unknown) =>
  patch(text, withValue(parse(text), path, value));

/**
 * Cuts each `[header]` under `path` down to its last value. `patch` would also take the comments
 * from there to the next header, which are about something else.
 */
function withoutSections(text: string, path: string[]): string {
  const lines = text.split(/(?<=\n)/);
  const isBlank = (index: number) => lines[index]?.trim() === "";
  for (const block of parseDocument(text).cst.toReversed()) {
    if (!("items" in block) || path.some((key, i) => block.key.item.value[i] !== key)) continue;
    const last = block.items.findLast((item) => "key" in item) ?? block.key;
    const first = block.loc.start.line - 1;
    lines.splice(first, last.loc.end.line - first);
    // The gap that set it apart goes with it.
    const gap = Math.max(first - 1, 0);
    if (isBlank(gap)) lines.splice(gap, 1);
  }
  return lines.join("");
}

/** A header of its own is how people write these. Under an inline table it is not allowed. */
function appendTable(text: string, path: string[], table: Table): string | undefined {
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const gap = text === "" ? "" : text.endsWith("\n") ? "\n" : "\n\n";
  const body = stringify(table, { inlineTableStart: 0, trailingNewline: 1 });
  const appended = text + `${gap}[${path.join(".")}]\n${body}`.replaceAll("\n", newline);
  try {
    parse(appended);
    return appended;
  } catch {
    return undefined;
  }
}
