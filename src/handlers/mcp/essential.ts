import { isDeepStrictEqual } from "node:util";
import { ESSENTIAL_RESULTS, type EssentialFields } from "../../generated/mcp/essential.gen.ts";
import type { ToolName } from "../../generated/mcp/types.gen.ts";

/** A result as `--tools essential` gives it. That of a tool which is not on the list stays whole. */
export const essentialResult = (name: ToolName, result: object): object =>
  narrow(result, ESSENTIAL_RESULTS[name]) as object;

function narrow(value: unknown, kept: EssentialFields | undefined): unknown {
  if (!kept) return value;
  if (Array.isArray(value)) return value.map((item) => narrow(item, kept));
  const entries = Object.entries(kept).flatMap(([name, { usual, fields }]) => {
    const field = (value as Record<string, unknown>)[name] ?? null;
    return field === null || isDeepStrictEqual(field, usual) ? [] : [[name, narrow(field, fields)]];
  });
  return Object.fromEntries(entries);
}
