import { argumentOf, parseArguments } from "../../../core/policy/tools.ts";
import type { ToolCall } from "../../../core/run/client.ts";
import type { BridgeDeltaData } from "../../../generated/events.gen.ts";
import { textContent } from "../markdown.ts";
import type { SessionView } from "../session-view.ts";
import { perView } from "./per-view.ts";
import { newCard } from "./frames.ts";
import { titleOf } from "./title.ts";

/** Calls that the model is still writing, or that wait for their turn to run. */
const draftsIn = perView(() => new Set<Draft>());

/** Some clients keep a card's first title, so a card waits for its subject, but only this many characters. */
const SUBJECT_WAIT = 200;
/** The subject comes before a file's content, so there is no need to read further than this. */
const READ_LENGTH = 2000;
const FINISHED_STRING = /"\w+"\s*:\s*"(?:[^"\\]|\\.)*"/g;

/** A call that has not begun to run, shown as a pending card. A long `write` takes the model minutes. */
export class Draft {
  /** Undefined until the client has been sent the card. */
  cardId: string | undefined;
  readonly #index: number;
  readonly #callId: string;
  readonly #name: string;
  #json = "";
  #title = "";

  /** Takes in a piece of a call. A subagent's calls are shown only once they run. */
  static extend(
    view: SessionView,
    { index, id, name }: NonNullable<BridgeDeltaData["call"]>,
    json: string,
  ): void {
    if (view.options.parentId) return;
    const known = [...draftsIn(view)].findLast(
      (other) => other.#index === index && (!id || other.#callId === id),
    );
    const draft = known ?? (id && name ? new Draft(index, id, name) : undefined);
    if (!draft) return;
    draftsIn(view).add(draft);
    if (json) draft.#add(json, view);
  }

  /** The card that `call` already has. The call's id may have been changed since, to make it unique. */
  static takeCardId(view: SessionView, { callId, name }: ToolCall): string | undefined {
    const alike = [...draftsIn(view)].filter((draft) => draft.#name === name);
    const draft = alike.find((other) => other.#callId === callId) ?? alike[0];
    if (draft) draftsIn(view).delete(draft);
    return draft?.cardId;
  }

  /** ACP cannot take a card back, so one whose call will never run has to fail. */
  static abandonAll(view: SessionView): void {
    for (const { cardId: toolCallId } of draftsIn(view)) {
      if (!toolCallId) continue;
      const content = [textContent("Not run: the model did not finish its answer.")];
      view.send({ sessionUpdate: "tool_call_update", toolCallId, status: "failed", content });
    }
    draftsIn(view).clear();
  }

  private constructor(index: number, callId: string, name: string) {
    this.#index = index;
    this.#callId = callId;
    this.#name = name;
  }

  #add(json: string, view: SessionView): void {
    if (this.#json.length >= READ_LENGTH) return;
    this.#json += json.slice(0, READ_LENGTH);
    const args = parseArguments(`{${this.#json.match(FINISHED_STRING)?.join(",") ?? ""}}`);
    const call = { callId: this.#callId, name: this.#name, args };
    if (!argumentOf(call, "subject") && this.#json.length < SUBJECT_WAIT) return;

    const title = titleOf(call, view);
    if (!this.cardId) {
      this.cardId = view.newCardId(call.callId);
      view.send({ ...newCard(view, this.cardId, call.name, view.cwd), title, status: "pending" });
    } else if (title !== this.#title) {
      view.send({ sessionUpdate: "tool_call_update", toolCallId: this.cardId, title });
    }
    this.#title = title;
  }
}
