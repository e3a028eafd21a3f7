import { textOf } from "../../../core/feed/turn.ts";
import type {
  SessionUpdate,
  StopReason,
  ToolCallContent,
} from "../../../generated/acp/types.gen.ts";
import type { Ending, SessionEvent } from "../../../generated/events.gen.ts";
import { endingSpec } from "../../../generated/mappings/endings.gen.ts";
import { clip, oneLine } from "../../../support/text.ts";
import { aside, codeSpan, fenced, textContent, verbatim } from "../markdown.ts";
import type { SessionView } from "../session-view.ts";
import { perView } from "./per-view.ts";
import { CARD_TEXT_LIMIT, type Card } from "./card.ts";
import { TITLE_LIMIT } from "./title.ts";

export const childrenIn = perView(() => new Map<string, Child>());

const RECENT_STEPS = 10;
const RECENT_FAILURES = 10;
const MARKS = { in_progress: "…", completed: "✓", failed: "✗" };

interface Step {
  title: string;
  status: keyof typeof MARKS;
  failure?: string;
}

/** A subagent, as its parent's client sees it. */
export class Child {
  readonly id: string;
  /** The card of the call that started it. */
  card: Card | undefined;
  /** Undefined while it works. */
  ending: Ending | undefined;

  readonly #parent: SessionView;
  readonly #view: SessionView;
  readonly #steps = new Map<string, Step>();
  #label: string | undefined;
  #result = "";
  #hasChanged = false;

  /** Finds the subagent, or announces it to the client. Its first steps can arrive before the event with its label. */
  static of(parent: SessionView, id: string, label?: string): Child {
    const known = childrenIn(parent).get(id);
    const child = known ?? new Child(parent, id);
    childrenIn(parent).set(id, child);
    child.#label ??= label;
    if (!known || label) child.#announce();
    return child;
  }

  private constructor(parent: SessionView, id: string) {
    this.id = id;
    this.#parent = parent;
    this.#view = parent.viewOfChild(id, (sessionId, update) => {
      if (sessionId === id) this.#noteStep(update);
      if (parent.capabilities.subagents) parent.options.deliver(sessionId, update);
    });
  }

  show(event: SessionEvent): void {
    this.#view.show(event, { ...this.#parent.provenance, isAuthor: false });
    const { type, data } = event;
    if (type === "assistant/message") this.#result = textOf(data.message.content) || this.#result;
    if (type === "turn/end" || (type === "turn/start" && this.ending)) {
      this.ending = type === "turn/end" ? (data.reason ?? { kind: "aborted" }) : undefined;
      this.#hasChanged = true;
      this.#announce();
    }
    if (this.#hasChanged && this.card) showDelegation(this.card, this.#parent);
    this.#hasChanged = false;
  }

  get content(): ToolCallContent[] {
    const { steps } = this;
    const earlierFailures = steps
      .slice(0, -RECENT_STEPS)
      .filter(({ failure }) => failure)
      .slice(-RECENT_FAILURES);
    const shown = [...earlierFailures, ...steps.slice(-RECENT_STEPS)];
    const lines = shown.map(
      ({ title, status, failure }) => `- ${MARKS[status]} ${title}${failure ? `: ${failure}` : ""}`,
    );
    if (steps.length > shown.length) {
      lines.unshift(`- ${steps.length - shown.length} earlier steps`);
    }
    const { ending } = this;
    const parts = [
      lines.join("\n"),
      ending && clip(this.#result, CARD_TEXT_LIMIT),
      ending &&
        ending.kind !== "completed" &&
        aside(endingSpec(ending.kind).summary, ending.error?.message),
    ];
    const link: ToolCallContent[] = this.#parent.capabilities.subagents
      ? [{ type: "session", sessionId: this.id }]
      : [];
    return [...link, ...parts.flatMap((text) => (text ? textContent(text) : []))];
  }

  get steps(): Step[] {
    return [...this.#steps.values()];
  }

  get result(): string {
    return this.#result;
  }

  #noteStep(update: SessionUpdate): void {
    if (update.sessionUpdate === "tool_call") {
      const title =
        update.kind === "execute" ? codeSpan(oneLine(update.title, TITLE_LIMIT)) : update.title;
      this.#steps.set(update.toolCallId, { title, status: "in_progress" });
      this.#hasChanged = true;
    }
    if (
      update.sessionUpdate !== "tool_call_update" ||
      (update.status !== "completed" && update.status !== "failed")
    ) {
      return;
    }
    const step = this.#steps.get(update.toolCallId);
    if (!step) return;
    const { output = "" } = Object(update.rawOutput) as { output?: string };
    step.status = update.status;
    if (update.status === "failed") step.failure = verbatim(oneLine(output, 200));
    this.#hasChanged = true;
  }

  #announce(): void {
    const stopReason: StopReason | "error" | undefined =
      this.ending && (endingSpec(this.ending.kind).stopReason ?? "error");
    this.#parent.send({
      sessionUpdate: "subagent_update",
      sessionId: this.id,
      title: this.#label,
      state: stopReason ? { state: "idle", stopReason } : { state: "running" },
    });
  }
}

export const childrenOf = (card: Card, view: SessionView): Child[] =>
  [...childrenIn(view).values()].filter((child) => child.card === card);

/** Updates the card of a call that started subagents. It stays open until all have ended, and reopens if one is woken. */
export function showDelegation(card: Card, view: SessionView): void {
  const children = childrenOf(card, view);
  const content = children.flatMap((child) => child.content);
  const title = titleWithProgress(card, children);
  if (!card.hasReturned || children.some(({ ending }) => !ending)) {
    return card.update({ status: "in_progress", title, content });
  }
  const hasFailed = children.some(({ ending }) => ending?.kind !== "completed");
  const output = card.output || children.map(({ result }) => result).join("\n\n");
  if (card.output) content.push(textContent(fenced(card.output)));
  card.close(hasFailed, { title, content, rawOutput: { output: clip(output, CARD_TEXT_LIMIT) } });
}

/** Zed folds the card, so the title is all that moves while a subagent works. */
function titleWithProgress(card: Card, children: Child[]): string | undefined {
  const steps = children.flatMap((child) => child.steps);
  if (steps.length === 0) return undefined;
  const failed = steps.filter(({ status }) => status === "failed").length;
  const count = steps.length === 1 ? "1 step" : `${steps.length} steps`;
  return `${card.title} (${count}${failed ? `, ${failed} failed` : ""})`;
}
