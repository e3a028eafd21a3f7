import type {
  BridgeDenialData,
  BridgeVerdictData,
  Block,
  Ending,
  SessionEvent,
  TokenUsage,
} from "../../generated/events.gen.ts";
import { toolSpec } from "../../generated/mappings/tools.gen.ts";
import { clip } from "../../support/text.ts";
import { addSpending, addUsage, NO_USAGE, type Spending } from "./usage.ts";

export const LONGEST_REPLY = 40_000;
const MOST_DENIALS = 20;

export interface RunningCall {
  name: string;
  seq: number;
  startedAt: number;
}

export const textOf = (blocks: Block[]): string =>
  blocks.flatMap(({ type, text }) => (type === "text" && text ? text : [])).join("\n");

/** How several turns ended as a whole: as the first that fell short, if one did. */
export const endingOf = (turns: Turn[]): Ending =>
  turns.find(({ ending }) => ending && ending.kind !== "completed")?.ending ?? {
    kind: "completed",
  };

/** The facts of one turn, folded from its events. */
export class Turn {
  readonly number: number;
  /** Its place among the ledger's turns. */
  readonly index: number;
  readonly startSeq: number;
  readonly startedAt: number;
  lastEventAt: number;
  /** These three are undefined while the turn runs. */
  ending: Ending | undefined;
  endSeq: number | undefined;
  endedAt: number | undefined;
  /** The id of the first message that a client sent into it. */
  messageId: string | undefined;
  /** With what its subagents spent. */
  spent: Spending = {};
  toolCalls = 0;
  toolErrors = 0;
  assistantMessages = 0;
  /** Calls, its subagents' too, that may write anywhere. */
  opaqueCalls = 0;
  /** The last message with text. The ledger drops the text of old turns, and `seq` still finds it. */
  reply: { seq: number; text: string | undefined; isCut: boolean } | undefined;
  /** What the bridge found, if a caller asked it to check the work. */
  verdict: BridgeVerdictData = {};
  readonly runningCalls = new Map<string, RunningCall>();
  readonly denials = new Map<string, BridgeDenialData>();
  #cause: "client" | "dsh" | undefined;

  constructor(
    { data, seq = -1, time = 0 }: SessionEvent<"turn/start">,
    index: number,
    followsCommand: boolean,
  ) {
    this.number = data.turn;
    this.index = index;
    this.startSeq = seq;
    this.startedAt = this.lastEventAt = time;
    if (followsCommand) this.#cause = "client";
  }

  get usage(): TokenUsage {
    return Object.values(this.spent).reduce(addUsage, NO_USAGE);
  }

  /** Whether it carries on earlier work, after a subagent, a job, a goal's round or a failed check. */
  get isFollowOn(): boolean {
    return this.#cause === "dsh" || this.verdict.isRetry === true;
  }

  add(event: SessionEvent): void {
    this.#addShared(event);
    const { type, data, seq = -1, time = this.lastEventAt } = event;
    if (this.ending) return;
    this.lastEventAt = time;
    switch (type) {
      case "user/message":
        if (data.source.kind !== "user") return void (this.#cause ??= "dsh");
        this.messageId ??= data.id;
        if (this.assistantMessages === 0) this.#cause = "client";
        return;
      case "assistant/message": {
        this.assistantMessages++;
        const text = textOf(data.message.content);
        const isCut = text.length > LONGEST_REPLY;
        if (text.trim()) this.reply = { seq, text: clip(text, LONGEST_REPLY), isCut };
        return;
      }
      case "tool/call":
        this.toolCalls++;
        this.runningCalls.set(data.callId, { name: data.name, seq, startedAt: time });
        return;
      case "tool/result":
        if (data.message.isError) this.toolErrors++;
        this.runningCalls.delete(data.message.toolCallId);
        return;
      case "turn/end":
        this.ending = data.reason ?? { kind: "aborted" };
        this.endSeq = seq;
        this.endedAt = time;
        this.runningCalls.clear();
    }
  }

  /** The first reason given for a call stands, since the bridge's own is the more exact. */
  deny(denial: BridgeDenialData): void {
    if (!this.denials.has(denial.callId) && this.denials.size < MOST_DENIALS) {
      this.denials.set(denial.callId, denial);
    }
  }

  /** What also counts when a subagent does it, which may be after the turn has ended. */
  #addShared({ type, data }: SessionEvent): void {
    if (type === "bridge/child") this.#addShared(data.event);
    else if (type === "bridge/denial") this.deny(data);
    else if (type === "bridge/verdict") this.verdict = { ...this.verdict, ...data };
    else if (type === "assistant/message") this.spent = addSpending(this.spent, data);
    else if (type === "tool/call" || type === "tool/ptc-dispatch-start") {
      const { effect } = toolSpec(data.name);
      if (effect === "command" || effect === "unknown") this.opaqueCalls++;
    }
  }
}
