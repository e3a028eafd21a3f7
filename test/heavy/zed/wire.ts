import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { until } from "./until.ts";

/** What Zed and its agents have said to each other. Zed starts an agent process for each thread. */
export class Wire {
  #file;

  constructor(file) {
    this.#file = file;
    writeFileSync(file, "");
  }

  /** The same agent, logged. */
  tapped({ command, args = [], env = {} }) {
    const tap = join(import.meta.dirname, "tap.ts");
    return { command: process.execPath, args: [tap, this.#file, command, ...args], env };
  }

  /** `{ process, from: "client" | "agent", frame }` for every line so far. */
  get entries() {
    return readFileSync(this.#file, "utf8")
      .split("\n")
      .slice(0, -1)
      .map((entry) => JSON.parse(entry))
      .map(({ line, ...source }) => ({ ...source, frame: JSON.parse(line) }));
  }

  /** Every call of `method` as `{ params, response }`, with no response until it has come. */
  calls(method) {
    const { entries } = this;
    return entries
      .filter(({ frame }) => frame.method === method)
      .map(({ process, from, frame: { id, params } }) => ({
        params,
        response: entries.find(
          (other) =>
            other.process === process &&
            other.from !== from &&
            other.frame.id === id &&
            !other.frame.method,
        )?.frame,
      }));
  }

  /** Waits for a call of `method`, counted from zero. */
  call(method, index = 0) {
    return until(method, () => this.calls(method)[index]);
  }

  /** Waits for the response frame of that call. */
  response(method, index = 0) {
    return until(`the response to ${method}`, () => this.calls(method)[index]?.response);
  }
}
