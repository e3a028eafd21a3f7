import type { Ending } from "../../generated/events.gen.ts";
import { BridgeError } from "../../support/errors.ts";
import { clip } from "../../support/text.ts";
import type { Outcome, Run } from "../run/run.ts";
import type { Session } from "../session/session.ts";
import { endingOf, LONGEST_REPLY, textOf, type Turn } from "../feed/turn.ts";

/** What one message led to: its turn, and those that its subagents and goal rounds added. */
export interface Work {
  requestId: string | undefined;
  /** Empty while the message waits, and for one that began no turn. */
  turns: Turn[];
  /** Undefined until all of it is over. */
  ending: Ending | undefined;
  command?: Outcome["command"];
}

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
  return { requestId, turns, ending: endOf(session, turns.at(-1)!) && endingOf(turns) };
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

export async function replyOf(
  session: Session,
  { turns, command }: Work,
): Promise<{ text: string; isCut: boolean }> {
  const reply = turns.findLast((turn) => turn.reply)?.reply;
  if (!reply) return { text: command?.text ?? "", isCut: false };
  if (reply.text !== undefined) return { text: reply.text, isCut: reply.isCut };
  const event = (await session.history()).find(({ seq }) => seq === reply.seq);
  const text = event?.type === "assistant/message" ? textOf(event.data.message.content) : "";
  return { text: clip(text, LONGEST_REPLY), isCut: reply.isCut };
}

function workOfRun({ turns, outcome }: Run, requestId: string | undefined): Work {
  const command = outcome?.command;
  const ending = command?.isError
    ? { kind: "error", error: { code: "COMMAND_FAILED", message: command.text } }
    : outcome?.ending;
  return { requestId, turns: [...turns], ending, command };
}
