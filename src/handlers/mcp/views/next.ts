import type { TurnResult, WaitInput } from "../../../generated/mcp/types.gen.ts";

export const waitCall = (input: Partial<WaitInput>): string =>
  `dsh_wait with ${JSON.stringify(input)}`;

/** Marks a reply as cut at `offset`. A result that has a `next` says there how to get the rest. */
export function withRestAt<Result extends Partial<TurnResult> & { session_id: string }>(
  result: Result,
  offset: number,
): Result {
  const { session_id, request_id } = result;
  const rest = waitCall({ session_id, request_id: request_id ?? undefined, reply_offset: offset });
  const next = "pending" in result && { next: `The reply is cut. For the rest, call ${rest}.` };
  return { ...result, reply_truncated: true, next_reply_offset: offset, ...next };
}
