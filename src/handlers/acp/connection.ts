import { randomUUID } from "node:crypto";
import type { Bridge } from "../../core/bridge.ts";
import type { Launch, Reply, Request } from "../../core/run/client.ts";
import { connectionEnded } from "../../core/run/client.ts";
import type { Session } from "../../core/session/session.ts";
import { METHOD_NEEDS, readCapabilities } from "../../generated/acp/capabilities.gen.ts";
import { CLIENT_RESULTS } from "../../generated/acp/client-results.gen.ts";
import type { ClientMethods } from "../../generated/acp/methods.gen.ts";
import type { InitializeRequest } from "../../generated/acp/types.gen.ts";
import { Serial, withinTime } from "../../support/async.ts";
import { BridgeError } from "../../support/errors.ts";
import { withDefaults } from "../../support/settings.ts";
import { clip } from "../../support/text.ts";
import { explainFailure, type Validator } from "../../support/validation.ts";
import { AuthUpdates } from "./auth-updates.ts";
import { EditorFiles } from "./editor-files.ts";
import type { Outbox } from "./outbox.ts";
import type { Peer } from "./peer.ts";
import { requestApproval } from "./permissions.ts";
import { askQuestions } from "./questions.ts";
import { Thread } from "./thread.ts";

/** When a client closes its input, its open requests get this long to finish before its turns are cancelled. */
const LAST_ANSWERS_MS = 2000;

/** How many requests a client may have open. Prompts do not count, since each session limits its own queue. */
export const MOST_REQUESTS = 256;

type SendRequest = (method: string, params: unknown, signal: AbortSignal) => Promise<unknown>;

/** One ACP client: what it declared, and the sessions that it has open. */
export class Connection implements Peer {
  readonly id = randomUUID();
  readonly protocol = "acp";
  readonly bridge: Bridge;
  readonly launch: Launch;
  readonly outbox: Outbox;
  readonly authUpdates: AuthUpdates;
  /** The folders that the client has named as `cwd`. */
  readonly projects = new Set<string>();
  name = "unnamed";
  isInitialized = false;
  capabilities = readCapabilities(undefined);

  readonly #sendRequest: SendRequest;
  readonly #editorFiles: EditorFiles;
  readonly #threads = new Map<string, Thread>();
  readonly #unanswered = new Set<unknown>();
  readonly #openings = new Map<string, Serial>();
  #isClosed = false;

  constructor(bridge: Bridge, launch: Launch, outbox: Outbox, sendRequest: SendRequest) {
    this.bridge = bridge;
    this.launch = launch;
    this.outbox = outbox;
    this.authUpdates = new AuthUpdates(bridge, outbox);
    this.#sendRequest = sendRequest;
    this.#editorFiles = new EditorFiles(
      (...request) => this.request(...request),
      withDefaults(launch.settings).editor_seconds * 1000,
    );
  }

  initialize({ clientCapabilities, clientInfo }: InitializeRequest): void {
    this.capabilities = readCapabilities(clientCapabilities);
    this.name = clip(clientInfo?.name ?? this.name, 80);
    this.isInitialized = true;
  }

  /** Calls the client, if it declared that it can answer, and checks what it says. */
  async request<M extends keyof typeof CLIENT_RESULTS>(
    method: M,
    params: ClientMethods[M]["params"],
    signal: AbortSignal,
  ): Promise<ClientMethods[M]["result"]> {
    const needs = METHOD_NEEDS[method];
    if (needs && !this.capabilities[needs]) {
      throw new Error(`${method} needs the capability ${needs}`);
    }
    const result = await this.#sendRequest(method, params, signal);
    const isValid: Validator<unknown> = CLIENT_RESULTS[method];
    if (!isValid(result)) {
      throw new Error(`The answer to ${method} is wrong: ${explainFailure(isValid, "result")}`);
    }
    return result as ClientMethods[M]["result"];
  }

  thread(sessionId: string): Thread {
    const thread = this.#threads.get(sessionId);
    if (thread) return thread;
    const message = `The session "${clip(sessionId, 200)}" is not open on this connection. Load it, or start a new one.`;
    throw new BridgeError("session_not_found", message);
  }

  has(sessionId: string): boolean {
    return this.#threads.has(sessionId);
  }

  /** Runs the requests that open and close one session one at a time, since a client may send them without waiting. */
  async inOrder<T>(sessionId: string, task: () => Promise<T>): Promise<T> {
    const serial = this.#openings.get(sessionId) ?? new Serial();
    this.#openings.set(sessionId, serial);
    try {
      return await serial.run(task);
    } finally {
      if (serial.isIdle) this.#openings.delete(sessionId);
    }
  }

  /** Starts to show a session that this client holds. Opening it again starts over. */
  async openThread(session: Session, { replay }: { replay: boolean }): Promise<Thread> {
    if (this.#isClosed) throw connectionEnded();
    this.#threads.get(session.id)?.stop();
    const thread = new Thread(this, session, replay);
    this.#threads.set(session.id, thread);
    await thread.drained();
    return thread;
  }

  /** Leaves the session before it stops sending updates, so that the client sees the end of a turn that this cancels. */
  async closeThread(sessionId: string): Promise<void> {
    const thread = this.thread(sessionId);
    this.#threads.delete(sessionId);
    try {
      await this.bridge.sessions.leave(thread.session, this);
      await thread.drained();
    } finally {
      thread.stop();
    }
  }

  /** A client that sends faster than it is answered would otherwise fill the host with its work. */
  checkRoom(): void {
    if (this.#unanswered.size < MOST_REQUESTS) return;
    const message = `${MOST_REQUESTS} requests are under way. Let some finish.`;
    throw new BridgeError("too_many_calls", message);
  }

  /** Marks a request that `close` lets finish. */
  async track<T>(answer: T | Promise<T>): Promise<T> {
    this.#unanswered.add(answer);
    try {
      return await answer;
    } finally {
      this.#unanswered.delete(answer);
    }
  }

  async close(): Promise<void> {
    const answered = Promise.allSettled(this.#unanswered);
    await withinTime(answered, LAST_ANSWERS_MS).catch(() => undefined);
    this.#isClosed = true;
    this.authUpdates.stop();
    await this.bridge.disconnect(this);
    const threads = [...this.#threads.values()];
    await Promise.allSettled(threads.map((thread) => thread.drained()));
    for (const thread of threads) thread.stop();
  }

  editorFile(sessionId: string, path: string) {
    const { readsBuffers, writesBuffers } = this.capabilities;
    const session = this.#threads.get(sessionId)?.session;
    if (
      !session ||
      !readsBuffers ||
      !writesBuffers ||
      this.launch.settings.editor_buffers === false
    ) {
      return undefined;
    }
    return this.#editorFiles.file(
      sessionId,
      [session.cwd, ...session.holders.resourcesOf(this).extraRoots],
      path,
    );
  }

  ask(sessionId: string, request: Request, signal: AbortSignal): Promise<Reply> {
    const thread = this.thread(sessionId);
    return request.kind === "approval"
      ? requestApproval(this, thread, request.approval, signal)
      : askQuestions(this, thread, request.batch, signal);
  }
}
