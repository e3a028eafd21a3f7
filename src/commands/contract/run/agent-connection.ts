import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { FrameChecker, type Frame } from "../frame-checker.ts";
import type { Transcript } from "../play/transcript.ts";
import { Failure } from "../play/verdicts.ts";
import { METHOD_NOT_FOUND, Wire } from "../play/wire.ts";
import type { ProbedAgent } from "../probe.ts";
import { startChild, stopChild } from "./child.ts";

const CREATES = ["session/new", "session/fork"];

/** Whatever is in `_meta` is the agent's own business. */
const withoutMeta = (frame: Frame) =>
  JSON.parse(
    JSON.stringify(frame, (key, value: unknown) => (key === "_meta" ? undefined : value)),
  ) as Frame;

/** A client that declares no capability and approves nothing. */
export class AgentConnection implements ProbedAgent {
  readonly wire = new Wire("client", "agent");
  /** The sessions that our own requests have made. */
  readonly ownSessions: string[] = [];
  readonly #checker = new FrameChecker();
  readonly #timeoutMs: number;
  #child!: ChildProcessWithoutNullStreams;
  #nextId = 1;

  private constructor(timeoutMs: number) {
    this.#timeoutMs = timeoutMs;
  }

  static async start(
    command: string[],
    timeoutMs: number,
    transcript: Transcript,
  ): Promise<AgentConnection> {
    const agent = new AgentConnection(timeoutMs);
    agent.wire.transcript = transcript;
    agent.#child = await startChild(command, (line) => agent.wire.transcript.add("log", line));
    agent.wire.onFrame = (frame) => agent.#receive(frame);
    agent.wire.attach(agent.#child.stdout, agent.#child.stdin);
    return agent;
  }

  async call(method: string, params: unknown): Promise<Frame> {
    const id = this.#nextId++;
    this.#send({ id, method, params });
    const { inbox } = this.wire;
    const response = await inbox.take((frame) => frame.id === id, this.#timeoutMs);
    const { sessionId } = Object(response?.result) as { sessionId?: string };
    if (sessionId && CREATES.includes(method)) this.ownSessions.push(sessionId);
    if (response) return response;
    const observed = inbox.isClosed
      ? "its output ended"
      : `nothing for ${this.#timeoutMs / 1000} s`;
    throw new Failure(`The agent did not answer ${method}.`, "a response", observed);
  }

  notify(method: string, params: unknown): void {
    this.#send({ method, params });
  }

  close(): Promise<void> {
    return stopChild(this.#child);
  }

  #send(frame: Frame): void {
    this.#checker.fromClient(frame);
    void this.wire.send(frame);
  }

  #receive(frame: Frame): boolean {
    const { id, method } = frame;
    // An agent may announce things that the bridge has no schema for.
    const isForeign = method !== undefined && !String(method).startsWith("session/");
    const problem = isForeign ? undefined : this.#checker.fromAgent(withoutMeta(frame));
    if (problem) this.wire.blame(`a bad frame: ${problem}`, frame);
    if (method === undefined) return false;
    if (method === "session/request_permission") {
      this.#send({ id, result: { outcome: { outcome: "cancelled" } } });
    } else if (id !== undefined) this.#send({ id, error: METHOD_NOT_FOUND });
    return true;
  }
}
