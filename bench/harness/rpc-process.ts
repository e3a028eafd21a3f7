import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { createInterface } from "node:readline";

const REQUEST_LIMIT_MS = 120_000;
const EXIT_LIMIT_MS = 15_000;

interface Frame {
  id?: number;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: { message: string };
}

/** A child that speaks JSON-RPC on stdio. No SDK sits in between to add time of its own. */
export class RpcProcess {
  /** Emits the params of each notification, under its method. */
  readonly notifications = new EventEmitter();
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #exited: Promise<unknown>;
  readonly #waiting = new Map<number, (response: Frame) => void>();
  #nextId = 0;
  #stderr = "";

  constructor([program, ...args]: string[], options: { cwd: string; env: NodeJS.ProcessEnv }) {
    this.#child = spawn(program!, args, options);
    this.#child.stdin.on("error", () => {});
    this.#child.stderr.on("data", (text) => (this.#stderr = (this.#stderr + text).slice(-2000)));
    createInterface(this.#child.stdout).on("line", (line) => this.#receive(JSON.parse(line)));
    this.#exited = once(this.#child, "exit").then(() => {
      for (const settle of this.#waiting.values()) settle({ error: { message: "it exited" } });
    });
  }

  get pid(): number {
    return this.#child.pid!;
  }

  async request<Result>(method: string, params: object): Promise<Result> {
    const id = this.#nextId++;
    const { promise, resolve } = Promise.withResolvers<Frame>();
    const timer = setTimeout(resolve, REQUEST_LIMIT_MS, { error: { message: "no answer" } });
    this.#waiting.set(id, resolve);
    this.send({ id, method, params });
    const { result, error } = await promise;
    clearTimeout(timer);
    this.#waiting.delete(id);
    if (error) throw new Error(`${method} failed: ${error.message}\n${this.#stderr}`);
    return result as Result;
  }

  send(frame: Frame): void {
    this.#child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...frame })}\n`);
  }

  async close(): Promise<void> {
    this.#child.stdin.end();
    const timer = setTimeout(() => this.#child.kill("SIGKILL"), EXIT_LIMIT_MS);
    await this.#exited;
    clearTimeout(timer);
  }

  #receive(frame: Frame): void {
    if (frame.method === undefined) this.#waiting.get(frame.id!)?.(frame);
    else this.notifications.emit(frame.method, frame.params);
  }
}
