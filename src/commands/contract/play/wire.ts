import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { readJsonLines } from "../../../support/rpc/json-lines.ts";
import { clip } from "../../../support/text.ts";
import type { Frame } from "../frame-checker.ts";
import { isFields } from "../steps.ts";
import { Mailbox } from "./mailbox.ts";
import { Transcript, type Speaker } from "./transcript.ts";
import { Failure } from "./verdicts.ts";

export const METHOD_NOT_FOUND = { code: -32601, message: "Method not found" };

/** The suite's end of a JSON-RPC connection. No SDK is in between, so it can send what none would. */
export class Wire {
  readonly inbox = new Mailbox<Frame>();
  transcript = new Transcript();
  /** The first thing that the other side sent and should not have. */
  fault: Failure | undefined;
  /** Sees each frame first, and returns true if that has dealt with it. */
  onFrame: (frame: Frame) => boolean = () => false;

  readonly #us: Speaker;
  readonly #them: Speaker;
  #output: Writable | undefined;

  constructor(us: Speaker, them: Speaker) {
    this.#us = us;
    this.#them = them;
  }

  attach(input: Readable, output: Writable): void {
    this.#output = output;
    for (const stream of [input, output]) stream.on("error", () => this.inbox.close());
    readJsonLines(input, {
      onMessage: (message) => {
        this.transcript.add(this.#them, message);
        if (!isFields(message) || message.jsonrpc !== "2.0") {
          this.blame("a message that is not JSON-RPC 2.0", message);
        } else if (!this.onFrame(message)) this.inbox.put(message);
      },
      onRefusal: ({ message }, _, line) =>
        this.blame("a line that cannot be read", { line: clip(line, 500), message }),
    });
    input.on("close", () => this.inbox.close());
  }

  blame(what: string, observed: unknown): void {
    this.fault ??= new Failure(`The ${this.#them} sent ${what}.`, "a valid frame", observed);
  }

  /** With `split`, the frame goes in pieces of that many bytes, far enough apart to be read one by one. */
  async send(frame: Frame, split?: number): Promise<void> {
    const line = `${JSON.stringify({ jsonrpc: "2.0", ...frame })}\n`;
    if (!split) return this.write(line);
    this.transcript.add(this.#us, line.trimEnd());
    const bytes = Buffer.from(line);
    for (let at = 0; at < bytes.length; at += split) {
      this.#output?.write(bytes.subarray(at, at + split));
      await sleep(5);
    }
  }

  write(text: string): void {
    this.transcript.add(this.#us, text.trimEnd());
    this.#output?.write(text);
  }

  end(): void {
    this.#output?.end();
  }
}
