import type { SessionEvent } from "../../generated/events.gen.ts";
import { clip } from "../../support/text.ts";
import { ChangeLog } from "./change-log.ts";
import { Position } from "./position.ts";
import { CommandLog } from "./command-log.ts";
import { LONGEST_REPLY, Turn } from "./turn.ts";
import { addSpending, type Spending } from "./usage.ts";

const REPLIES_KEPT = 8;

/** Running totals of a feed, so that no question about a session has to read its history. */
export class Ledger {
  readonly turns: Turn[] = [];
  readonly changes = new ChangeLog();
  readonly position = new Position();
  /** The commands of jobs whose end was not logged, by id. With no agent open, their process died. */
  readonly unendedJobs = new Map<string, string>();
  readonly commands = new CommandLog();
  spent: Spending = {};
  title: string | undefined;
  /** Where relative paths start, if the agent has moved. */
  workingDirectory: string | undefined;
  lastSeq = -1;
  lastEvent: { type: string; time: number } | undefined;
  /** A file of notes that could not be read whole, so that outputs and changes may be missing. */
  damagedFile: string | undefined;
  /** What the latest slash command said. */
  commandResult: { isError: boolean; text: string } | undefined;

  readonly #turnsByMessage = new Map<string, Turn>();
  readonly #undecided = new Map<string, { callId: string; tool: string }>();
  #followsCommand = false;

  constructor(history: Iterable<SessionEvent> = []) {
    for (const event of history) this.add(event);
  }

  turnOfMessage(id: string): Turn | undefined {
    return this.#turnsByMessage.get(id);
  }

  /** The first turn that had not ended by `seq`. */
  turnAfter(seq: number): Turn | undefined {
    return this.turns[this.turns.findLastIndex(({ endSeq = Infinity }) => endSeq <= seq) + 1];
  }

  /** The message that a turn works on, even if an earlier turn received it. */
  requestOf(turn: Turn): string | undefined {
    while (turn.isFollowOn && turn.index > 0) turn = this.turns[turn.index - 1]!;
    return turn.messageId;
  }

  withFollowOns({ index }: Turn): Turn[] {
    let end = index + 1;
    while (this.turns[end]?.isFollowOn) end++;
    return this.turns.slice(index, end);
  }

  add(event: SessionEvent): void {
    const { type, data, seq, time } = event;
    this.position.advance(event);
    this.lastSeq = seq ?? this.lastSeq;
    if (time !== undefined) this.lastEvent = { type, time };
    if (type === "turn/start") this.#startTurn(event);
    const turn = this.turns.at(-1);
    turn?.add(event);
    this.changes.add(event, turn?.number ?? 0);
    if (turn) this.commands.add(event, turn.index);
    this.#addShared(event);

    if (type === "user/message" && turn && data.source.kind === "user") {
      this.#turnsByMessage.set(data.id, turn);
    } else if (type === "session/title") this.title = data.title;
    else if (type === "working-directory/change") this.workingDirectory = data.cwd;
    else if (type === "job/registered") this.unendedJobs.set(data.jobId, data.label ?? "");
    else if (type === "job/settled") this.unendedJobs.delete(data.jobId);
    else if (type === "session/end-seed") this.unendedJobs.clear();
    else if (type === "command/run") this.#followsCommand = true;
    else if (type === "command/done") {
      const text = clip(data.text ?? "", LONGEST_REPLY);
      this.commandResult = { isError: data.kind === "error", text };
    }
  }

  #startTurn(event: SessionEvent<"turn/start">): void {
    this.turns.push(new Turn(event, this.turns.length, this.#followsCommand));
    this.#followsCommand = false;
    const oldReply = this.turns.at(-REPLIES_KEPT - 1)?.reply;
    if (oldReply) oldReply.text = undefined;
  }

  /** What also counts when a subagent does it. */
  #addShared({ type, data }: SessionEvent): void {
    if (type === "bridge/child") this.#addShared(data.event);
    else if (type === "bridge/damage") this.damagedFile = data.file;
    else if (type === "assistant/message") {
      this.spent = addSpending(this.spent, data);
    } else if (type === "approval/asked") {
      this.#undecided.set(data.id, { callId: data.callId ?? data.id, tool: data.toolName });
    } else if (type === "approval/decided") {
      const asked = this.#undecided.get(data.id);
      this.#undecided.delete(data.id);
      if (asked && data.outcome !== "allowed-once") {
        this.turns.at(-1)?.deny({ ...asked, reason: `The approval was ${data.outcome}.` });
      }
    }
  }
}
