import { stripVTControlCharacters } from "node:util";
import type { Exit } from "../../../core/feed/exits.ts";
import type { ToolCall } from "../../../core/run/client.ts";
import { argumentOf, argumentText, pathOf, workdirOf } from "../../../core/policy/tools.ts";
import type { ToolCallContent, ToolCallUpdate } from "../../../generated/acp/types.gen.ts";
import { toolSpec, type ToolSpec } from "../../../generated/mappings/tools.gen.ts";
import { clip, oneLine } from "../../../support/text.ts";
import { shortPath } from "../../../support/paths.ts";
import { fenced, textContent, verbatim } from "../markdown.ts";
import type { SessionView } from "../session-view.ts";
import { perView } from "./per-view.ts";
import { diffContent } from "./diff.ts";
import { dimmed, hasTerminal, newCard, terminalOutput } from "./frames.ts";
import { TITLE_LIMIT, titleOf } from "./title.ts";

export const openCardsIn = perView(() => new Set<Card>());
/** By call id. If the model reuses the id of a command that still runs, this has the newer card. */
export const cardsIn = perView(() => new Map<string, Card>());

/** The most text that a card shows of an argument or a result. */
export const CARD_TEXT_LIMIT = 16 * 1024;

/** A tool call as a client sees it. */
export class Card {
  readonly id: string;
  readonly call: ToolCall;
  readonly spec: ToolSpec;
  readonly title: string;
  readonly path: string | undefined;
  readonly workdir: string;
  /** Whether the tool call has its result. The card of a background command or a subagent stays open after that. */
  hasReturned = false;
  /** For a command: its job's state, and the end of its output. */
  job: "running" | Exit | undefined;
  output = "";

  readonly #view: SessionView;
  /** Whether the client has had the card since the model began to write the call. */
  readonly #isShown: boolean;

  constructor(view: SessionView, call: ToolCall, pendingId?: string) {
    this.#view = view;
    this.#isShown = pendingId !== undefined;
    this.id = pendingId ?? view.newCardId(call.callId);
    this.call = call;
    this.spec = toolSpec(call.name);
    this.path = pathOf(call, view.cwd);
    this.workdir = workdirOf(call, view.cwd);
    // A pending card's terminal was opened before its folder was known, and Zed goes on showing that one.
    const isMislabelled = this.#isShown && this.isTerminal && this.workdir !== view.cwd;
    this.title = titleOf(call, view) + (isMislabelled ? `\n# In ${this.workdir}` : "");
  }

  get isOpen(): boolean {
    return openCardsIn(this.#view).has(this);
  }

  get isTerminal(): boolean {
    return hasTerminal(this.#view, this.call.name);
  }

  /** What a command is for, in the model's words, and where it runs if that is not the usual place. */
  get caption(): string {
    const purpose = oneLine(argumentOf(this.call, "purpose") ?? "", TITLE_LIMIT * 2);
    const folder =
      this.spec.result === "terminal" ? shortPath(this.#view.options.cwd, this.workdir) : ".";
    return stripVTControlCharacters(folder === "." ? purpose : `${purpose} (in ${folder})`.trim());
  }

  /** What the card holds before its result. A `write` has no diff until the old text is known. */
  get openingContent(): ToolCallContent[] {
    if (this.isTerminal) return [{ type: "terminal", terminalId: this.id }];
    if (this.caption) return [textContent(verbatim(this.caption))];
    const roles = ["body", "command", "oldText", "newText"] as const;
    const [body, command, oldText, newText] = roles.map((role) => argumentOf(this.call, role));
    if (command && this.spec.result === "code") {
      return [textContent(fenced(clip(command, CARD_TEXT_LIMIT)))];
    }
    if (this.path && oldText !== undefined && newText !== undefined) {
      return [diffContent(this.path, oldText, newText)];
    }
    return body ? [textContent(body)] : [];
  }

  /** The arguments, with the keys that Paseo reads. */
  get rawInput(): Record<string, unknown> {
    const { args } = this.call;
    const added = Object.entries(this.spec.raw ?? {}).map(([key, name]) => {
      if (name === this.spec.cwd) return [key, this.workdir];
      return [key, name === this.spec.path ? this.path : argumentText(args[name])];
    });
    const clipped = [...Object.entries(args), ...added].map(([key, value]) => [
      key,
      typeof value === "string" ? clip(value, CARD_TEXT_LIMIT) : value,
    ]);
    return Object.fromEntries(clipped) as Record<string, unknown>;
  }

  open(): void {
    const content = this.openingContent;
    const line = Number(argumentOf(this.call, "line"));
    openCardsIn(this.#view).add(this);
    cardsIn(this.#view).set(this.call.callId, this);
    const fields = {
      title: this.title,
      status: "in_progress" as const,
      rawInput: this.rawInput,
      content: content.length > 0 ? content : undefined,
      locations: this.path
        ? [{ path: this.path, line: isLineNumber(line) ? line : undefined }]
        : undefined,
    };
    if (this.#isShown) this.update(fields);
    else {
      this.#view.send({ ...newCard(this.#view, this.id, this.call.name, this.workdir), ...fields });
    }
    // Zed draws nothing but the title beside a terminal.
    if (this.isTerminal && this.caption) {
      this.update(terminalOutput(this.id, dimmed(`# ${this.caption}`)));
    }
  }

  update(fields: Omit<ToolCallUpdate, "toolCallId">): void {
    this.#view.send({ sessionUpdate: "tool_call_update", toolCallId: this.id, ...fields });
  }

  close(hasFailed: boolean, fields: Omit<ToolCallUpdate, "toolCallId" | "status">): void {
    openCardsIn(this.#view).delete(this);
    if (cardsIn(this.#view).get(this.call.callId) === this) {
      cardsIn(this.#view).delete(this.call.callId);
    }
    this.update({ status: hasFailed ? "failed" : "completed", ...fields });
  }

  /** Undoes what a permission request did to the card, unless the call has ended meanwhile. */
  restore(): void {
    if (!this.isOpen || this.hasReturned) return;
    this.update({ status: "in_progress", title: this.title, content: this.openingContent });
  }
}

const isLineNumber = (line: number) => Number.isInteger(line) && line > 0 && line < 2 ** 31;
