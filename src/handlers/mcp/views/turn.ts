import { replyOf, type Work } from "../../../core/delegation/work.ts";
import type { Session } from "../../../core/session/session.ts";
import type { Turn } from "../../../core/feed/turn.ts";
import { addUsage, NO_USAGE, totalTokens } from "../../../core/feed/usage.ts";
import type { Failure } from "../../../generated/events.gen.ts";
import { endingSpec } from "../../../generated/mappings/endings.gen.ts";
import type {
  ActiveTool,
  TurnError,
  TurnResult,
  TurnSummary,
} from "../../../generated/mcp/types.gen.ts";
import { clip } from "../../../support/text.ts";

const MOST_LISTED = 20;

export const isoTime = (time: number): string => new Date(time).toISOString();
export const timeOrNull = (time: number | undefined): string | null =>
  time === undefined ? null : isoTime(time);

const sum = (turns: Turn[], field: "toolCalls" | "toolErrors" | "assistantMessages") =>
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

export function turnSummary({ requestId, turns, ending }: Work): TurnSummary {
  const [first, last] = [turns[0], turns.at(-1)];
  const isOpen = !ending && (first !== undefined || requestId !== undefined);
  const endedAt = ending && last?.endedAt;
  const usage = turns.map((turn) => turn.usage).reduce(addUsage, NO_USAGE);
  return {
    turn: first?.number ?? null,
    open: isOpen,
    finish_reason: ending?.kind ?? null,
    ok: ending ? ending.kind === "completed" : null,
    outcome: ending ? endingSpec(ending.kind).outcome : isOpen ? "running" : "none",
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

export async function turnResult(session: Session, work: Work): Promise<TurnResult> {
  const { turns, ending } = work;
  const [first, last] = [turns[0], turns.at(-1)];
  const reply = await replyOf(session, work);
  const denials = turns.flatMap((turn) => [...turn.denials.values()]).slice(0, MOST_LISTED);
  return {
    reply: reply.text,
    reply_truncated: reply.isCut,
    denied: denials.map(({ tool, reason }) => ({ tool, reason })),
    ...turnSummary(work),
    turn_count: turns.length,
    abort_reason: ending?.reason ? { kind: ending.reason.kind } : null,
    stopped: ending?.kind === "aborted",
    interrupted: ending?.kind === "aborted" || ending?.kind === "interrupted",
    assistant_messages: sum(turns, "assistantMessages"),
    started_at: timeOrNull(first?.startedAt),
    last_event_at: timeOrNull(last?.lastEventAt),
    start_seq: first?.startSeq ?? null,
    end_seq: (ending && last?.endSeq) ?? null,
    active_tools: activeTools(last),
  };
}
