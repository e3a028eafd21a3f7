import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CLIENT_CHECKS } from "../../../generated/contract/client-checks.gen.ts";
import { STAGES, type Stage } from "../../../generated/contract/stages.gen.ts";
import { TOOL_LISTING } from "../../../generated/mcp/listing.gen.ts";
import { explainFailure } from "../../../support/validation.ts";
import type { Frame } from "../frame-checker.ts";
import {
  fill,
  isFields,
  patched,
  type Case,
  type Fields,
  type Protocol,
  type Step,
} from "../steps.ts";
import { declares, matches } from "./match.ts";
import { Failure, NotExercised } from "./verdicts.ts";
import { METHOD_NOT_FOUND, type Wire } from "./wire.ts";

/** Whoever sits at the client: a driver, or a person. */
export interface User {
  act(action: Fields & { do: string }): Promise<void>;
  /** Resolves once the client shows `view`. With `isPacing`, it only keeps the conversation in step. */
  see(view: Fields, sessionId: string, isPacing: boolean): Promise<void>;
}

export interface Scene {
  wire: Wire;
  user: User;
  /** `session` and `cwd`, and for the `start` action `command`. */
  variables: Fields;
  timeoutMs: number;
}

/** Starting a process takes this many times as long as another step may. */
export const START_FACTOR = 4;
/** How long a call that must not come is waited for. */
const QUIET_MS = 300;

/** Plays the agent's or server's half of one case, and checks the client's half. */
export class Player {
  /** The params of the client's `initialize`, if they were valid. */
  hello: Fields | undefined;

  readonly #case: Case;
  readonly #scene: Scene;
  readonly #stage: Stage;
  readonly #variables: Fields;
  readonly #open: { label: Step["id"]; request: Frame }[] = [];
  readonly #asked = new Map<Frame["id"], string>();
  #remaining: Step[] = [];

  constructor(played: Case, scene: Scene) {
    this.#case = played;
    this.#scene = scene;
    this.#stage = STAGES[played.protocol];
    this.#variables = { ...scene.variables };
    scene.wire.onFrame = (frame) => this.#receive(frame);
  }

  async play(steps: Step[]): Promise<void> {
    for (const [i, step] of steps.entries()) {
      this.#remaining = steps.slice(i);
      if (step.with?.progressToken === "$token" && this.#variables.token === undefined) {
        throw new NotExercised("The client did not ask for progress.");
      }
      try {
        await this.#play(fill(step, this.#variables));
      } catch (error) {
        // A bad frame is the cause of whatever went wrong after it.
        throw this.#scene.wire.fault ?? error;
      }
      if (this.#scene.wire.fault) throw this.#scene.wire.fault;
    }
    this.#remaining = [];
  }

  async #play(step: Step): Promise<void> {
    const { wire, user } = this.#scene;
    const sessionId = step.session ?? String(this.#variables.session);
    if (step.user) {
      const known: Fields = { ...this.#variables, sessionId };
      const fields = this.#stage.actions[step.user.do]?.fields ?? [];
      return user.act({
        do: step.user.do,
        ...Object.fromEntries(fields.map((key) => [key, known[key]])),
        ...(step.user as Fields),
      });
    }
    if (step.shows ?? step.ready) {
      return user.see((step.shows ?? step.ready)!, sessionId, !step.shows);
    }
    if (step.client) return this.#expectCall(step.client, step);
    if (step.never) return this.#expectNoCall(step.never);
    if (step.answer) return this.#expectAnswer(step.answer, step.id);
    if (step.reply ?? step.usual ?? step.fail) return this.#respond(step);
    if (step.ask) {
      const id = step.id ?? 1000 + this.#asked.size;
      this.#asked.set(id, step.ask);
      return wire.send({ id, method: step.ask, params: step.with }, step.split);
    }
    for (let i = 0; step.notify && i < (step.times ?? 1); i++) {
      await wire.send({ method: step.notify, params: step.with }, step.split);
    }
    for (const [name, text] of Object.entries(step.write ?? {})) {
      writeFileSync(join(String(this.#variables.cwd), name), text);
    }
    if (step.raw) wire.write(step.raw);
    if (step.wait) await sleep(step.wait);
    if (step.exit) {
      wire.transcript.add("log", "[the process ends]");
      wire.end();
    }
  }

  async #expectCall(method: string, { with: expected = {}, id: label }: Step): Promise<void> {
    const { wire, timeoutMs } = this.#scene;
    const isHello = method === "initialize";
    const request = await wire.inbox.take(
      (frame) => frame.method === method,
      timeoutMs * (isHello ? START_FACTOR : 1),
    );
    if (!request) {
      throw new Failure(
        `The client did not call ${method}.`,
        { method, params: expected },
        this.#silence(),
      );
    }
    const params = (request.params ?? {}) as Fields;
    if (isHello && !wire.fault) this.hello = params;
    if (!matches(expected, params)) {
      throw new Failure(`The client called ${method} with other params.`, expected, params);
    }
    if (isHello) {
      this.#variables.version = params.protocolVersion;
      checkNeeds(this.#case, params);
    }
    if (request.id !== undefined) this.hold(request, label);
  }

  /** Keeps a request for a later step to answer. */
  hold(request: Frame, label: Step["id"]): void {
    this.#open.push({ label, request });
    const { _meta } = (request.params ?? {}) as { _meta?: Fields };
    Object.assign(this.#variables, { request: request.id, token: _meta?.progressToken });
  }

  async #expectNoCall(method: string): Promise<void> {
    const call = await this.#scene.wire.inbox.take((frame) => frame.method === method, QUIET_MS);
    if (call) throw new Failure(`The client called ${method}.`, "no such call", call);
  }

  async #expectAnswer(
    expected: Fields,
    id: Frame["id"] = [...this.#asked.keys()].at(-1),
  ): Promise<void> {
    const { wire, timeoutMs } = this.#scene;
    const answer = await wire.inbox.take((frame) => !frame.method && frame.id === id, timeoutMs);
    const method = this.#asked.get(id);
    if (!answer) {
      throw new Failure(`The client did not answer ${method}.`, expected, this.#silence());
    }
    if (!matches(expected, answer)) {
      throw new Failure(`The client gave another answer to ${method}.`, expected, answer);
    }
  }

  #respond({ reply, usual, fail, id: label, split }: Step): Promise<void> {
    const at = this.#open.findLastIndex((open) => label === undefined || open.label === label);
    const { id, method = "" } = this.#open[at]?.request ?? {};
    if (id === undefined) {
      throw new Failure("The client sent a request without an id.", "a request", "a notification");
    }
    this.#open.splice(at, 1);
    const result =
      reply ?? patched(usualResult(this.#case.protocol, method, this.#variables), usual);
    return this.#scene.wire.send(
      fail ? { id, error: fail as Frame["error"] } : { id, result },
      split,
    );
  }

  /** Checks a frame. A request that the case will not wait for, such as a refresh of the history, gets the usual result. */
  #receive(frame: Frame): boolean {
    const { wire } = this.#scene;
    const { id, method } = frame;
    // A response with a null id is JSON-RPC's way to report a line that could not be read.
    const reportsBadLine = id === null && this.#case.steps.some((step) => step.raw ?? step.unknown);
    if (method === undefined && !reportsBadLine && !this.#asked.has(id)) {
      wire.blame("a response to no request", frame);
    }
    if (this.#case.protocol === "acp" && isMcpHello(frame)) {
      wire.blame("MCP's `initialize`. Put `protocol: mcp` in the features file", frame);
    }
    const check =
      this.#case.protocol === "acp" &&
      !frame.error &&
      CLIENT_CHECKS.get(method ?? this.#asked.get(id) ?? "");
    if (check && !check(structuredClone(method ? (frame.params ?? {}) : frame.result))) {
      wire.blame(`a frame in which ${explainFailure(check, method ? "params" : "result")}`, frame);
    }

    if (method === undefined || id === undefined) return false;
    if (this.#remaining.some((step) => (step.client ?? step.never) === method)) return false;
    answerAsUsual(wire, this.#case.protocol, frame, this.#variables);
    return true;
  }

  #silence(): string {
    const { wire, timeoutMs } = this.#scene;
    return wire.inbox.isClosed
      ? "the client closed the connection"
      : `nothing, though a step may take ${timeoutMs / 1000} s`;
  }
}

/** MCP's versions are dates, and ACP's are numbers. */
const isMcpHello = ({ method, params }: Frame): boolean =>
  method === "initialize" &&
  isFields(params) &&
  typeof params.protocolVersion === "string" &&
  /^\d{4}-/.test(params.protocolVersion);

export function checkNeeds({ protocol, needs }: Case, hello: Fields): void {
  const declared = hello.clientCapabilities ?? hello.capabilities;
  if (needs && !declares(declared, STAGES[protocol].capabilities[needs]!)) {
    throw new NotExercised(`The client does not advertise ${needs}.`);
  }
}

function usualResult(protocol: Protocol, method: string, variables: Fields): Fields | undefined {
  if (protocol === "mcp" && method === "tools/list") return { tools: TOOL_LISTING };
  const { usual } = STAGES[protocol];
  return Object.hasOwn(usual, method) ? fill(usual[method], variables) : undefined;
}

function answerAsUsual(
  wire: Wire,
  protocol: Protocol,
  { id, method = "" }: Frame,
  variables: Fields,
): void {
  const result = usualResult(protocol, method, variables);
  void wire.send(result ? { id, result } : { id, error: METHOD_NOT_FOUND });
}
