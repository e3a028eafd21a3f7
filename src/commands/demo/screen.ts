import { setTimeout as sleep } from "node:timers/promises";
import { indent, paint } from "../../support/paint.ts";

/** Streams text to the terminal in blocks, with one blank line between them. */
export class Screen {
  #block: string | undefined;
  #isMidLine = false;

  constructor() {
    // A reader such as `head` may leave early, and the scratch folder has to go all the same.
    process.stdout.on("error", () => {});
  }

  /** Adds to the block of this name, or starts it. */
  stream(block: string, text: string): void {
    if (block !== this.#block) {
      this.endLine();
      if (this.#block !== undefined) process.stdout.write("\n");
      this.#block = block;
    }
    process.stdout.write(text);
    this.#isMidLine = !text.endsWith("\n");
  }

  line(block: string, text: string): void {
    this.endLine();
    this.stream(block, `${text}\n`);
  }

  heading(title: string, explanation: string): void {
    this.line(title, `${paint("bold", title)}\n${paint("dim", explanation)}`);
  }

  /** Text that belongs to the card above it. */
  detail(block: string, text: string): void {
    const margin = `  ${paint("dim", "│")} `;
    const continues = this.#isMidLine && block === this.#block;
    const indented = indent(text, margin);
    this.stream(block, continues && text[0] !== "\n" ? indented.slice(margin.length) : indented);
  }

  /** Plays the user, who takes a moment to read before answering. */
  async answer(block: string, question: string, answer: string, paceMs: number): Promise<void> {
    this.stream(block, paint("yellow", `  ? ${question} `));
    await sleep(paceMs * 25);
    this.stream(block, `${answer}\n`);
  }

  endLine(): void {
    if (this.#isMidLine) process.stdout.write("\n");
    this.#isMidLine = false;
  }
}
