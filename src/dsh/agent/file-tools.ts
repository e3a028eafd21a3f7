// dsh's file tools read and write the disk, and tidy line ends as they go. These wrappers let the
// core see and shape each read and write, once the sandbox has allowed it.
import { hasCode } from "../../support/errors.ts";
import type { DshContext, FileTarget, SandboxPolicy } from "../api/context.ts";
import { wrap } from "../api/wrap.ts";
import type { Members } from "./members.ts";
import type { ToolCall } from "./supervisor.ts";

export type TextChange =
  | { content: string }
  | { oldString: string; newString: string; replaceAll?: boolean };

/** A change that the sandbox allows, to a file that is as the model last read it. */
export interface WriteRequest {
  /** The real path. */
  path: string;
  change: TextChange;
  /** Lets dsh make the change. */
  proceed(): Promise<void>;
  /** Writes exactly this in its place, unless the file has changed meanwhile. */
  write(text: string): Promise<void>;
  /** The same, once something else has made the change. */
  rewrite(text: string): Promise<void>;
}

/** With `\n` line ends and no byte order mark. `before` is null for a new file. */
export interface WrittenText {
  before: string | null;
  after: string;
}

export interface FileHandler {
  /** Gives the text that the model is to see. */
  read(path: string, onDisk: string): Promise<string>;
  /** Gives nothing if it left all to `proceed`. */
  write(request: WriteRequest): Promise<WrittenText | undefined>;
}

/** What must be true of the file for a write to go ahead. */
interface Expectation {
  kind?: "createIfAbsent" | "replaceIfVersion";
  version?: string;
}

/** No file has this version, so a write that expects it passes every check and then changes nothing. */
const NO_VERSION: Expectation = { kind: "replaceIfVersion", version: "none" };

export class FileTools {
  readonly #ctx: DshContext;
  readonly #handlers = new WeakMap<ToolCall, FileHandler>();
  /** Marks the writes that are made from here, which must not come back. */
  readonly #own = new WeakSet<Expectation>([NO_VERSION]);

  constructor(ctx: DshContext, members: Members) {
    this.#ctx = ctx;
    const handlerNow = () => members.actingCall && this.#handlers.get(members.actingCall);

    wrap(ctx, "fs.readText", (read) => (target, ...rest) => {
      const handler = handlerNow();
      const text = read(target, ...rest) as Promise<string>;
      return handler ? text.then((onDisk) => handler.read(target.targetKey, onDisk)) : text;
    });
    for (const method of ["fs.writeText", "fs.editText"] as const) {
      wrap(ctx, method, (inner) => (target, asked, expected, signal, policy) => {
        const proceed = async () => inner(target, asked, expected, signal, policy);
        const handler = this.#own.has(expected as object) ? undefined : handlerNow();
        if (!handler) return proceed();
        const change = typeof asked === "string" ? { content: asked } : (asked as TextChange);
        const call = { target, change, expected: expected as Expectation, signal, policy };
        return this.#change(handler, call, proceed);
      });
    }
  }

  /** Passes the reads and writes that this call makes through `handler`. */
  serve(call: ToolCall, handler: FileHandler): void {
    this.#handlers.set(call, handler);
  }

  async #change(
    handler: FileHandler,
    call: {
      target: FileTarget;
      change: TextChange;
      expected: Expectation | undefined;
      signal: unknown;
      policy: SandboxPolicy | undefined;
    },
    proceed: () => Promise<unknown>,
  ): Promise<unknown> {
    const { target, change, expected, signal, policy } = call;
    const fs = this.#ctx.get("fs")!;
    const write = async (text: string, only: Expectation) => {
      this.#own.add(only);
      await fs.writeText(target, text, only, signal, policy);
    };
    const mayWrite = await write("", NO_VERSION).then(
      () => false,
      (error: unknown) => hasCode(error, "FS_STALE_VERSION"),
    );
    const version = mayWrite ? (await fs.stat(target))?.version : undefined;
    const isAsExpected = expected ? expected.version === version : "content" in change || version;
    // dsh refuses these itself, in the words that the model knows.
    if (!mayWrite || !isAsExpected) return proceed();

    let outcome: unknown;
    const written = await handler.write({
      path: target.targetKey,
      change,
      proceed: async () => void (outcome = await proceed()),
      write: (text) =>
        write(text, { kind: version ? "replaceIfVersion" : "createIfAbsent", version }),
      rewrite: async (text) =>
        write(text, { kind: "replaceIfVersion", version: (await fs.stat(target))?.version }),
    });
    if (!written) return outcome;
    const operation = "content" in change ? { operation: version ? "update" : "create" } : {};
    return { ...operation, version: (await fs.stat(target))?.version, ...written };
  }
}
