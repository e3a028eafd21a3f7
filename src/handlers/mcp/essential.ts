import { isDeepStrictEqual } from "node:util";
import { ESSENTIAL_RESULTS, type EssentialFields } from "../../generated/mcp/essential.gen.ts";
import type { ToolName, TurnResult } from "../../generated/mcp/types.gen.ts";

/** A result as `--tools essential` gives it. That of a tool which is not on the list stays whole. */
export function essentialResult(name: ToolName, result: Partial<TurnResult>): object {
  const kept = ESSENTIAL_RESULTS[name];
  return kept ? (narrow(withoutRepeats(result), kept) as object) : result;
}

/** Leaves out what another field already says. */
function withoutRepeats({ reply, verified, files_changed_total, ...rest }: Partial<TurnResult>) {
  return {
    ...rest,
    reply: rest.output === undefined ? reply : undefined,
    verified: verified?.ok ? { ...verified, output: undefined } : verified,
    files_changed_total:
      files_changed_total === rest.files_changed?.length ? undefined : files_changed_total,
  };
}

function narrow(value: unknown, kept: EssentialFields | undefined): unknown {
  if (!kept) return value;
  if (Array.isArray(value)) return value.map((item) => narrow(item, kept));
  const entries = Object.entries(kept).flatMap(([name, { usual, fields }]) => {
    const field = (value as Record<string, unknown>)[name] ?? null;
    return field === null || isDeepStrictEqual(field, usual) ? [] : [[name, narrow(field, fields)]];
  });
  return Object.fromEntries(entries);
}
