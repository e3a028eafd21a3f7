import type { Ending, SessionEvent, TokenUsage } from "../generated/events.gen.ts";
import { modelKey } from "./models.ts";

export interface Turn {
  number: number;
  /** Undefined while the turn runs. */
  ending: Ending | undefined;
  /** With what its subagents spent. */
  usage: TokenUsage;
}

export const NO_USAGE: TokenUsage = { inputTokens: 0, outputTokens: 0 };

export const addUsage = (a: TokenUsage, b: TokenUsage): TokenUsage => ({
  inputTokens: a.inputTokens + b.inputTokens,
  outputTokens: a.outputTokens + b.outputTokens,
  cacheReadTokens: (a.cacheReadTokens ?? 0) + (b.cacheReadTokens ?? 0),
  cacheWriteTokens: (a.cacheWriteTokens ?? 0) + (b.cacheWriteTokens ?? 0),
});

export const totalTokens = (usage: TokenUsage): number =>
  usage.inputTokens +
  usage.outputTokens +
  (usage.cacheReadTokens ?? 0) +
  (usage.cacheWriteTokens ?? 0);

/** Running totals of a feed, so that no question about a session has to read its history. */
export class Ledger {
  readonly turns: Turn[] = [];
  /** By `provider/model`. */
  spent: Readonly<Record<string, TokenUsage>> = {};
  title: string | undefined;
  /** Where relative paths start, if the agent has moved. */
  workingDirectory: string | undefined;
  lastSeq = -1;

  constructor(history: Iterable<SessionEvent> = []) {
    for (const event of history) this.add(event);
  }

  add(event: SessionEvent): void {
    this.lastSeq = event.seq ?? this.lastSeq;
    this.#addUsage(event);
    const { type, data } = event;
    const turn = this.turns.at(-1);
    if (type === "turn/start")
      this.turns.push({ number: data.turn, ending: undefined, usage: NO_USAGE });
    else if (type === "turn/end" && turn) turn.ending = data.reason ?? { kind: "aborted" };
    else if (type === "session/title") this.title = data.title;
    else if (type === "working-directory/change") this.workingDirectory = data.cwd;
  }

  #addUsage({ type, data }: SessionEvent): void {
    if (type === "bridge/child") return this.#addUsage(data.event);
    if (type !== "assistant/message" || !data.usage) return;
    const key = modelKey({ provider: "", model: "", ...data.message.source });
    this.spent = { ...this.spent, [key]: addUsage(this.spent[key] ?? NO_USAGE, data.usage) };
    const turn = this.turns.at(-1);
    if (turn) turn.usage = addUsage(turn.usage, data.usage);
  }
}
