import { randomUUID } from "node:crypto";
import { asksConsent } from "../../dsh/agent/supervisor.ts";
import { untilAborted, type Wakeup } from "../../support/async.ts";
import { BridgeError } from "../../support/errors.ts";
import { clip } from "../../support/text.ts";
import type { Answer, Question, QuestionBatch, QuestionOutcome } from "../run/client.ts";

export interface OpenBatch {
  id: string;
  questions: Question[];
  /** Set while a client is waiting for `Questions.answer`, and not asking a person itself. */
  resolve?: (answers: Answer[]) => void;
}

/** The questions that a session is waiting on. Those that ask for consent are never among them. */
export class Questions {
  readonly #open = new Map<QuestionBatch, OpenBatch>();
  readonly #changed: Wakeup;

  constructor(changed: Wakeup) {
    this.#changed = changed;
  }

  get open(): OpenBatch[] {
    return [...this.#open.values()];
  }

  /** Lists `batch` for as long as `ask` takes. */
  async during<T>(batch: QuestionBatch, ask: () => Promise<T>): Promise<T> {
    const id = batch.callId ?? `mcp-question-${randomUUID()}`;
    if (!asksConsent(batch)) this.#open.set(batch, { id, questions: batch.questions });
    try {
      return await ask();
    } finally {
      this.#open.delete(batch);
    }
  }

  /** For a client that does not put a question to a person, but waits for a call to `answer`. */
  async awaitAnswer(batch: QuestionBatch, signal: AbortSignal): Promise<QuestionOutcome> {
    const entry = this.#open.get(batch)!;
    const answers = new Promise<Answer[]>((resolve) => (entry.resolve = resolve));
    this.#changed.notify();
    try {
      return { kind: "answered", answers: await untilAborted(answers, signal) };
    } finally {
      entry.resolve = undefined;
    }
  }

  answer(id: string, answers: Answer[]): void {
    const [batch, entry] = [...this.#open].find(([, open]) => open.id === id && open.resolve) ?? [];
    if (!batch || !entry) {
      const available = this.open.filter(({ resolve }) => resolve).map((open) => open.id);
      const remedy = available.length > 0 ? `Pick one of: ${available.join(", ")}.` : "None is.";
      const message = `call_id "${clip(id, 200)}" is not waiting for your answer. ${remedy}`;
      throw new BridgeError("question_not_found", message, { available });
    }
    const problem = problemWith(answers, entry.questions);
    if (problem) throw new BridgeError("invalid_params", problem);
    this.#open.delete(batch);
    entry.resolve?.(answers);
  }
}

function problemWith(answers: Answer[], questions: Question[]): string | undefined {
  const unused = [...answers];
  const incomplete = `answers must have one entry for each of these ids: ${questions.map(({ id }) => id).join(", ")}.`;
  if (answers.length !== questions.length) return incomplete;
  for (const { id, options = [], multiSelect } of questions) {
    const at = unused.findIndex((answer) => answer.id === id);
    if (at === -1) return incomplete;
    const { selected, custom } = unused.splice(at, 1)[0]!;
    const labels = options.map(({ label }) => label);
    if (selected.some((label) => !labels.includes(label))) {
      return labels.length > 0
        ? `selected for "${id}" must be among: ${labels.join(", ")}.`
        : `"${id}" has no options. Leave selected empty, and give custom.`;
    }
    if (!multiSelect && selected.length + (custom ? 1 : 0) > 1) {
      return `"${id}" takes one label in selected, or custom, and not both.`;
    }
  }
  return undefined;
}
