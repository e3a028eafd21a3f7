import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { readJsonLines } from "../../../support/rpc/json-lines.ts";
import { oneLine } from "../../../support/text.ts";
import { Mailbox } from "../play/mailbox.ts";
import { matches } from "../play/match.ts";
import { START_FACTOR, type User } from "../play/player.ts";
import { Transcript } from "../play/transcript.ts";
import { Failure, NotExercised } from "../play/verdicts.ts";
import { featuresOfView, isFields, type Fields } from "../steps.ts";
import { isRunning, startChild, stopChild } from "./child.ts";
import type { Features } from "./features.ts";

export interface DriverOptions {
  command: string[];
  features: Features;
  timeoutMs: number;
}

const LONGEST_PAUSE_MS = 100;
const QUOTED_BYTES = 500;

/** A vendor's driver. It gets one JSON line for each action or look, and answers each with one line. */
export class Driver implements User {
  transcript = new Transcript();
  readonly #options: DriverOptions;
  readonly #replies = new Mailbox<Fields | Failure>();
  #child!: ChildProcessWithoutNullStreams;
  /** The start of its stdout since the latest command, for a failure to quote. */
  #printed = Buffer.alloc(0);
  #unanswered = 0;

  private constructor(options: DriverOptions) {
    this.#options = options;
  }

  static async start(options: DriverOptions, transcript: Transcript): Promise<Driver> {
    const driver = new Driver(options);
    driver.transcript = transcript;
    const child = await startChild(options.command, (line) => driver.transcript.add("log", line));
    driver.#child = child;
    child.stdout.on("data", (chunk: Buffer) => {
      driver.#printed = Buffer.concat([driver.#printed, chunk]).subarray(0, QUOTED_BYTES);
    });
    readJsonLines(child.stdout, {
      onMessage: (line) => driver.#receive(line),
      onRefusal: () => driver.#receive(undefined),
    });
    // The agent may keep the driver's stdout open, so the process's exit is watched, and not the stream's end.
    child.on("exit", () => setTimeout(() => driver.#replies.close(), LONGEST_PAUSE_MS));
    return driver;
  }

  get isAlive(): boolean {
    return isRunning(this.#child);
  }

  async act(action: Fields & { do: string }): Promise<void> {
    this.transcript.add("user", action);
    const { error, unsupported } = await this.#ask(action);
    if (unsupported) {
      throw new NotExercised(oneLine(`The driver cannot ${action.do} here: ${unsupported}`, 300));
    }
    if (error) throw new Failure(`The driver could not do ${action.do}.`, {}, { error });
  }

  async see(expected: Fields, sessionId: string, isPacing: boolean): Promise<void> {
    const { features, timeoutMs } = this.#options;
    if (isPacing && !featuresOfView(expected).every((name) => features.shows.includes(name))) {
      return;
    }
    const deadline = performance.now() + timeoutMs;
    for (let pause = 2; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
      const isLast = performance.now() > deadline;
      const view = await this.#ask({ do: "look", sessionId });
      const observed = Object.fromEntries(
        Object.keys(expected).map((key) => [key, view[key] ?? null]),
      );
      if (matches(expected, observed, true)) return this.transcript.add("screen", observed);
      if (isLast) {
        this.transcript.add("screen", view);
        throw new Failure("The client does not show what it should.", expected, observed);
      }
      await sleep(pause);
    }
  }

  close(): Promise<void> {
    return stopChild(this.#child);
  }

  #receive(line: unknown): void {
    // A log line in JSON looks like an answer. It can be noticed only when the real answer follows it.
    const isSurplus = --this.#unanswered < 0;
    if (isFields(line) && !isSurplus) return this.#replies.put(line);
    const what = isFields(line) ? "more than its answer" : "a line that is not a JSON object";
    const reason = `The driver printed ${what}. Logs go to stderr.`;
    this.#replies.put(new Failure(reason, "one JSON object, on one line", this.#quote()));
  }

  #quote(): string {
    return this.#printed.toString().trim();
  }

  async #ask(command: Fields & { do: string }): Promise<Fields> {
    const ms = this.#options.timeoutMs * (command.do === "start" ? START_FACTOR : 1);
    this.#printed = Buffer.alloc(0);
    this.#unanswered++;
    this.#child.stdin.write(`${JSON.stringify(command)}\n`);
    const reply = await this.#replies.take(() => true, ms);
    if (reply instanceof Failure) throw reply;
    if (reply) return reply;
    const expected = `one line in reply to ${command.do}`;
    if (this.isAlive) {
      throw new Failure(
        "The driver hung. It has to answer without waiting for the agent, end the line and flush it.",
        expected,
        this.#quote() || `nothing for ${ms / 1000} s`,
      );
    }
    throw new Failure(
      "The driver ended.",
      expected,
      `exit ${this.#child.exitCode ?? this.#child.signalCode}`,
    );
  }
}
