import type { Caller } from "../../../core/delegation/caller.ts";
import { replyOf, verdictOf, type Work } from "../../../core/delegation/work.ts";
import { LONGEST_REPLY, type Turn } from "../../../core/feed/turn.ts";
import { costOf } from "../../../core/models/cost.ts";
import type { Session } from "../../../core/session/session.ts";
import type { TurnResult } from "../../../generated/mcp/types.gen.ts";
import { head } from "../../../support/text.ts";
import { changedFiles } from "./changes.ts";
import { jobsOf } from "./jobs.ts";
import { activeTools, MOST_LISTED, sum, timeOrNull, turnSummary } from "./turn.ts";

/** All that is known of some work: what dsh says, and what it did. */
export async function outcomeOf(
  caller: Caller,
  session: Session,
  work: Work,
  replyOffset = 0,
): Promise<TurnResult> {
  const { turns, ending } = work;
  const [first, last] = [turns[0], turns.at(-1)];
  const rest = (await replyOf(session, work)).slice(replyOffset);
  const reply = head(rest, LONGEST_REPLY);
  const isCut = reply.length < rest.length;
  const denials = turns.flatMap((turn) => [...turn.denials.values()]).slice(0, MOST_LISTED);
  const isolation = await caller.bridge.copies.of(session);
  return {
    reply,
    ...turnSummary(work),
    ...(ending && checksOf(work)),
    ...(await changedFiles(session, turns)),
    ...commandsOf(session, turns),
    jobs: jobsOf(session),
    denied: denials.map(({ tool, reason }) => ({ tool, reason })),
    cost: priceOf(caller, turns),
    isolation: isolation && {
      state: isolation.state,
      project: isolation.workspace,
      copy: session.cwd,
    },
    reply_truncated: isCut,
    next_reply_offset: isCut ? replyOffset + reply.length : undefined,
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

function checksOf(work: Work): Partial<TurnResult> {
  const { verified, answer, exceeded } = verdictOf(work);
  return {
    verified: verified && {
      ok: verified.ok,
      exit_code: verified.exitCode,
      output: verified.output,
      blocked: verified.isBlocked,
      attempts: verified.attempts,
      command: verified.command,
    },
    output: answer?.output as TurnResult["output"],
    output_error: answer?.error,
    budget_exceeded: exceeded,
  };
}

function commandsOf({ ledger }: Session, turns: Turn[]) {
  const { last, failures } = ledger.commands.of(turns);
  const commands = last.map(({ command, exitCode, isBlocked, state, output }) => ({
    command,
    exit_code: exitCode,
    blocked: isBlocked,
    state,
    output,
  }));
  return { commands, commands_failed: failures };
}

function priceOf({ settings: { prices, currency } }: Caller, turns: Turn[]): TurnResult["cost"] {
  const total = turns.reduce((amount, { spent }) => amount + (costOf(spent, prices) ?? NaN), 0);
  return prices && !Number.isNaN(total)
    ? { amount: Number(total.toFixed(6)), currency }
    : undefined;
}
