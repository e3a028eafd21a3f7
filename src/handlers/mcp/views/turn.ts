import { verdictOf, type Work } from "../../../core/delegation/work.ts";
import type { Turn } from "../../../core/feed/turn.ts";
import { addUsage, NO_USAGE, totalTokens } from "../../../core/feed/usage.ts";
import type { Failure } from "../../../generated/events.gen.ts";
import { endingSpec } from "../../../generated/mappings/endings.gen.ts";
import type { ActiveTool, TurnError, TurnSummary } from "../../../generated/mcp/types.gen.ts";
import { clip } from "../../../support/text.ts";

export const MOST_LISTED = 20;

export const isoTime = (time: number): string => new Date(time).toISOString();
export const timeOrNull = (time: number | undefined): string | null =>
  time === undefined ? null : isoTime(time);

export const sum = (turns: Turn[], field: "toolCalls" | "toolErrors" | "assistantMessages") =>
  turns.reduce((total, turn) => total + turn[field], 0);

/** Some providers give their status only at the head of the message. */
export function errorView({ message, code, status }: Failure): TurnError {
  const known = status ?? (Number(/^([1-5]\d\d)\b/.exec(message)?.[1]) || null);
  return { message: clip(message, 2000), code, status: known, http_status: known };
}

export function activeTools(turn: Turn | undefined): ActiveTool[] {
  return [...(turn?.runningCalls ?? [])]
    .slice(0, MOST_LISTED)
    .map(([call_id, { name, seq, startedAt }]) => ({
      call_id,
      name,
      seq,
      started_at: isoTime(startedAt),
      elapsed_ms: Date.now() - startedAt,
    }));
}

export function turnSummary(work: Work): TurnSummary {
  const { requestId, turns, ending } = work;
  const { verified, answer, exceeded } = verdictOf(work);
  const fellShort = verified?.ok === false || answer?.error !== undefined || exceeded !== undefined;
  const outcome = ending && endingSpec(ending.kind).outcome;
  const [first, last] = [turns[0], turns.at(-1)];
  const isOpen = !ending && (first !== undefined || requestId !== undefined);
  const endedAt = ending && last?.endedAt;
  const usage = turns.map((turn) => turn.usage).reduce(addUsage, NO_USAGE);
  return {
    turn: first?.number ?? null,
    open: isOpen,
    finish_reason: ending && exceeded ? "budget" : (ending?.kind ?? null),
    ok: ending ? outcome === "success" && !fellShort : null,
    outcome:
      outcome === "success" && fellShort
        ? "incomplete"
        : (outcome ?? (isOpen ? "running" : "none")),
    error: ending?.error ? errorView(ending.error) : null,
    usage: {
      input_tokens: usage.inputTokens,
      output_tokens: usage.outputTokens,
      cache_read_tokens: usage.cacheReadTokens ?? 0,
      cache_write_tokens: usage.cacheWriteTokens ?? 0,
      total_tokens: totalTokens(usage),
    },
    tool_calls: sum(turns, "toolCalls"),
    tool_errors: sum(turns, "toolErrors"),
    duration_ms: first ? (endedAt ?? Date.now()) - first.startedAt : null,
    ended_at: timeOrNull(endedAt),
    request_id: requestId ?? null,
  };
}
