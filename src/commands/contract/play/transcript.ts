import { clip } from "../../../support/text.ts";

export type Speaker = "user" | "client" | "agent" | "server" | "screen" | "log";

export interface Line {
  from: Speaker;
  text: string;
}

const LINE_LIMIT = 600;
const KEPT_AT_EACH_END = 40;

/** What was said in one case. Of a long one, the beginning and the end are kept. */
export class Transcript {
  readonly #lines: Line[] = [];
  #omitted = 0;

  add(from: Speaker, what: unknown): void {
    const text = typeof what === "string" ? what : JSON.stringify(what);
    this.#lines.push({ from, text: clip(text, LINE_LIMIT) });
    if (this.#lines.length <= 2 * KEPT_AT_EACH_END) return;
    this.#lines.splice(KEPT_AT_EACH_END, 1);
    this.#omitted++;
  }

  get lines(): Line[] {
    const gap: Line[] = this.#omitted
      ? [{ from: "log", text: `[${this.#omitted} lines omitted]` }]
      : [];
    return this.#lines.toSpliced(KEPT_AT_EACH_END, 0, ...gap);
  }
}
