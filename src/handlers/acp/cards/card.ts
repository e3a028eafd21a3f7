import { relative } from "node:path";
import type { ToolCall } from "../../../core/run/client.ts";
import { argumentOf, argumentText, pathOf, workdirOf } from "../../../core/policy/tools.ts";
import type { ToolCallContent, ToolCallUpdate } from "../../../generated/acp/types.gen.ts";
import { toolSpec, type ToolSpec } from "../../../generated/mappings/tools.gen.ts";
import { isWithin } from "../../../support/paths.ts";
import { clip, oneLine } from "../../../support/text.ts";
import { fenced, textContent, verbatim } from "../markdown.ts";
import type { SessionView } from "../session-view.ts";
import { diffContent } from "./diff.ts";

/** The most text that a card shows of an argument or a result. */
export const CARD_TEXT_LIMIT = 16 * 1024;
export const TITLE_LIMIT = 120;
const COMMAND_TITLE_LIMIT = 2000;

export interface Exit {
  code: number | null;
  signal: string | null;
}

/** A tool call as a client sees it. */
export class Card {
  readonly id: string;
  readonly call: ToolCall;
  readonly spec: ToolSpec;
  readonly title: string;
  readonly path: string | undefined;
  readonly workdir: string;
  /** A background command or a subagent outlives its call. */
  hasReturned = false;
  /** For a command: its job's state, and the end of its output. */
  job: "running" | Exit | undefined;
  output = "";

  readonly #view: SessionView;

  constructor(view: SessionView, call: ToolCall) {
    this.#view = view;
    this.id = view.newCardId(call.callId);
    this.call = call;
    this.spec = toolSpec(call.name);
    this.path = pathOf(call, view.cwd);
    this.workdir = workdirOf(call, view.cwd);
    this.title = this.#title();
  }

  get isOpen(): boolean {
    return this.#view.openCards.has(this);
  }

  get isTerminal(): boolean {
    return this.spec.result === "terminal" && this.#view.capabilities.terminals;
  }

  /** What the card holds before its result. A `write` has no diff until the old text is known. */
  get openingContent(): ToolCallContent[] {
    if (this.isTerminal) return [{ type: "terminal", terminalId: this.id }];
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
    this.#view.openCards.add(this);
    this.#view.cards.set(this.call.callId, this);
    this.#view.send({
      sessionUpdate: "tool_call",
      toolCallId: this.id,
      name: this.call.name,
      title: this.title,
      kind: this.spec.kind,
      status: "in_progress",
      rawInput: this.rawInput,
      content: content.length > 0 ? content : undefined,
      locations: this.path
        ? [{ path: this.path, line: isLineNumber(line) ? line : undefined }]
        : undefined,
      _meta: this.isTerminal
        ? { terminal_info: { terminal_id: this.id, cwd: this.workdir } }
        : undefined,
    });
  }

  update(fields: Omit<ToolCallUpdate, "toolCallId">): void {
    this.#view.send({ sessionUpdate: "tool_call_update", toolCallId: this.id, ...fields });
  }

  close(hasFailed: boolean, fields: Omit<ToolCallUpdate, "toolCallId" | "status">): void {
    this.#view.openCards.delete(this);
    if (this.#view.cards.get(this.call.callId) === this) this.#view.cards.delete(this.call.callId);
    this.update({ status: hasFailed ? "failed" : "completed", ...fields });
  }

  /** Undoes what a permission request did to the card, unless the call has ended meanwhile. */
  restore(): void {
    if (!this.isOpen || this.hasReturned) return;
    this.update({ status: "in_progress", title: this.title, content: this.openingContent });
  }

  #title(): string {
    const { kind, verb, subject: subjectKey, path: pathKey } = this.spec;
    const isPath = this.path && subjectKey === pathKey;
    const subject = isPath ? shortPath(this.path, this.#view) : argumentOf(this.call, "subject");
    if (!verb) return subject ? clip(subject, COMMAND_TITLE_LIMIT) : readableName(this.call.name);
    if (!subject) return verb.replace(/:$/, "");
    // Zed shows this kind of title as it is, and reads the others as Markdown.
    const text = oneLine(subject, TITLE_LIMIT);
    return `${verb} ${kind === "execute" ? text : verbatim(text)}`;
  }
}

/** A path as a title shows it: from the session's folder, if it lies there. */
export const shortPath = (path: string, { options: { cwd } }: SessionView): string =>
  isWithin(cwd, path) ? relative(cwd, path) || "." : path;

const isLineNumber = (line: number) => Number.isInteger(line) && line > 0 && line < 2 ** 31;

/** `mcp__docs__find_page` reads "docs: find page". */
const readableName = (name: string): string =>
  verbatim(oneLine(name.replace(/^mcp__(.+?)__/, "$1: ").replaceAll("_", " "), TITLE_LIMIT)) ||
  "Tool";
