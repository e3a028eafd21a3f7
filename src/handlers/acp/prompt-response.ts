import { errorOf } from "../../core/feed/endings.ts";
import { totalTokens } from "../../core/feed/usage.ts";
import type { Outcome } from "../../core/run/run.ts";
import type { PromptResponse } from "../../generated/acp/types.gen.ts";
import { endingSpec } from "../../generated/mappings/endings.gen.ts";

/** Throws for an ending that no stop reason describes, so a failure never looks like a success. */
export function promptResponse({ ending, usage }: Outcome): PromptResponse {
  const { stopReason } = endingSpec(ending.kind);
  if (!stopReason) throw errorOf(ending);
  const total = totalTokens(usage);
  if (total === 0) return { stopReason };
  const { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens } = usage;
  return {
    stopReason,
    usage: {
      totalTokens: total,
      inputTokens,
      outputTokens,
      cachedReadTokens: cacheReadTokens,
      cachedWriteTokens: cacheWriteTokens,
    },
  };
}
