import type { BridgeVerdictData, Ending } from "../../generated/events.gen.ts";
import { BridgeError } from "../../support/errors.ts";
import { clip } from "../../support/text.ts";
import type { Outcome, Run } from "../run/run.ts";
import type { Session } from "../session/session.ts";
import { endingOf, textOf, type Turn } from "../feed/turn.ts";

/** What one message led to: its turn, and those that its subagents and goal rounds added. */
export interface Work {
  requestId: string | undefined;
  /** Empty while the message waits, and for one that began no turn. */
  turns: Turn[];
  /** Undefined until all of it is over. */
  ending: Ending | undefined;
  command?: Outcome["command"];
}

export const isKnownRequest = ({ ledger, prompts, runs }: Session, id: string): boolean =>
  Boolean(runs.ofMessage(id) ?? ledger.turnOfMessage(id)) || prompts.has(id);

export function workOfRequest(session: Session, requestId: string): Work {
  const { ledger, prompts, runs } = session;
  const run = runs.ofMessage(requestId);
  if (run) return workOfRun(run, requestId);
  if (prompts.has(requestId)) return { requestId, turns: [], ending: undefined };
  const turn = ledger.turnOfMessage(requestId);
  if (turn) return { ...workFrom(session, turn), requestId };
  throw new BridgeError(
    "request_not_found",
    `This session has no message with the request_id "${clip(requestId, 200)}". One that was still queued when its client or host went was dropped: send it again.`,
  );
}

/** The work that `turn` is part of, from that turn on. */
export function workFrom(session: Session, turn: Turn): Work {
  const { ledger, runs } = session;
  const requestId = ledger.requestOf(turn);
  const run = runs.ofTurn(turn);
  if (run) {
    const turns = run.turns.filter(({ startSeq }) => startSeq >= turn.startSeq);
    return { ...workOfRun(run, requestId), turns };
  }
  const turns = ledger.withFollowOns(turn);
  const work = { requestId, turns, ending: endOf(session, turns.at(-1)!) && endingOf(turns) };
  // No turn is open while `verify` runs, so only the missing result shows that another host is at it.
  const isBeingChecked =
    session.isOpenElsewhere &&
    work.ending?.kind === "completed" &&
    turns.at(-1) === ledger.turns.at(-1) &&
    verdictOf(work).verified?.attempts === 0;
  return isBeingChecked ? { ...work, ending: undefined } : work;
}

const endOf = (session: Session, turn: Turn): Ending | undefined =>
  turn === session.turnElsewhere ? undefined : turn.ending;

export const lastEndedTurn = (session: Session): Turn | undefined =>
  session.ledger.turns.findLast((turn) => endOf(session, turn));

export const workOfTurn = (session: Session, turn: Turn): Work => ({
  requestId: session.ledger.requestOf(turn),
  turns: [turn],
  ending: endOf(session, turn),
});

/** The latest turn. It is not over while its subagents are at work, or its prompt is being saved. */
export function latestWork(session: Session): Work {
  const turn = session.ledger.turns.at(-1);
  return turn ? workFrom(session, turn) : { requestId: undefined, turns: [], ending: undefined };
}

/** Undefined if the caller named neither a turn nor a message. */
export function findWork(session: Session, number?: number, requestId?: string): Work | undefined {
  if (number !== undefined && requestId !== undefined) {
    throw new BridgeError("invalid_params", "Give turn or request_id, and not both.");
  }
  if (requestId !== undefined) return workOfRequest(session, requestId);
  if (number === undefined) return undefined;
  const { turns } = session.ledger;
  const turn = turns.findLast((candidate) => candidate.number === number);
  if (turn) return workOfTurn(session, turn);
  const range =
    turns.length > 0
      ? `Pick one from ${turns[0]!.number} to ${turns.at(-1)!.number}.`
      : "It has none yet.";
  throw new BridgeError("turn_not_found", `This session has no turn ${number}. ${range}`);
}

/** All that the latest message has led to. */
export function latestMessageWork(session: Session): Work {
  const first = session.ledger.turns.findLast(
    ({ isFollowOn, index }) => !isFollowOn || index === 0,
  );
  return first ? withFollowUps(session, workFrom(session, first)) : latestWork(session);
}

/** Adds the turns that the work's background jobs have started since it ended. */
export function withFollowUps(session: Session, work: Work): Work {
  const last = work.turns.at(-1);
  if (!work.ending || !last) return work;
  const later = session.ledger.withFollowOns(last).slice(1);
  if (later.length === 0) return work;
  const isOver = workFrom(session, later.at(-1)!).ending !== undefined;
  const ending = work.ending.kind === "completed" ? endingOf(later) : work.ending;
  return { ...work, turns: [...work.turns, ...later], ending: isOver ? ending : undefined };
}

/** What the bridge's checks found in the end. */
export const verdictOf = ({ turns }: Work): BridgeVerdictData =>
  Object.assign({}, ...turns.map(({ verdict }) => verdict)) as BridgeVerdictData;

/** What dsh said at the end of each turn. A subagent's report often adds a turn with only a remark. */
export async function replyOf(session: Session, { turns, command }: Work): Promise<string> {
  // What dsh said of work that then failed its check no longer holds.
  const lastTry = turns.slice(
    Math.max(
      0,
      turns.findLastIndex(({ verdict }) => verdict.isRetry),
    ),
  );
  const replies = (lastTry.some(({ reply }) => reply) ? lastTry : turns).flatMap(
    ({ reply }) => reply ?? [],
  );
  if (replies.length === 0) return command?.text ?? "";
  const isKept = replies.every(({ text, isCut }) => text !== undefined && !isCut);
  if (isKept) return replies.map(({ text }) => text).join("\n\n");
  const wanted = new Set(replies.map(({ seq }) => seq));
  return (await session.history())
    .flatMap(({ type, data, seq = -1 }) =>
      type === "assistant/message" && wanted.has(seq) ? textOf(data.message.content) : [],
    )
    .join("\n\n");
}

function workOfRun({ turns, outcome }: Run, requestId: string | undefined): Work {
  const command = outcome?.command;
  const ending = command?.isError
    ? { kind: "error", error: { code: "COMMAND_FAILED", message: command.text } }
    : outcome?.ending;
  return { requestId, turns: [...turns], ending, command };
}
