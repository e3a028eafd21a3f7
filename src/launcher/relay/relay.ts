import { BridgeError } from "../../support/errors.ts";
import { readJsonLines } from "../../support/rpc/json-lines.ts";
import { log } from "../../support/log.ts";
import { exitCodeFor, STOP_SIGNALS } from "../../support/processes.ts";
import type { SettingFlags } from "../../support/settings.ts";
import { connectToHost } from "../hosts/connect.ts";
import { ClientState, INITIALIZED } from "./client-state.ts";
import { Exchange, frameOf, isRequest, type Message, type Protocol } from "./exchange.ts";
import { hostLost, HostLink } from "./host-link.ts";
import type { StandIn } from "./mcp-stand-in.ts";

/** How long the host gets to answer and save once the client has left. */
export const LEAVE_LIMIT_MS = 10_000;
/** How long a launcher that cannot start waits for the request that it can answer with the reason. */
const FIRST_REQUEST_LIMIT_MS = 10_000;
/** A running host has been joined by then. After it, the launcher answers MCP's handshake itself. */
const STAND_IN_AFTER_MS = 50;
const NEEDS_NO_HOST = /^(?:initialize|ping|server\/discover|.*\/list)$/;
/** Reading pauses once this much waits for a host. */
const MOST_WAITING_BYTES = 1024 * 1024;

const { stdout } = process;

/**
 * Joins stdio to a host's JSON-RPC service, and resolves to the exit code. Whatever goes wrong,
 * every request gets an answer. If the host ends, the next request brings another.
 */
export function relayStdio(protocol: Protocol, flags: SettingFlags): Promise<number> {
  if (process.stdin.isTTY) {
    log("This command is for a client to start: it speaks JSON-RPC on stdio. Ctrl-D ends it.");
  }
  return new Promise<number>((resolve, reject) =>
    new Relay(protocol, flags, (outcome) =>
      typeof outcome === "number" ? resolve(outcome) : reject(outcome),
    ).start(),
  ).finally(() => process.stdin.destroy());
}

class Relay {
  readonly #protocol: Protocol;
  readonly #flags: SettingFlags;
  readonly #finish: (outcome: number | BridgeError) => void;
  readonly #exchange: Exchange;
  readonly #state = new ClientState();
  /** In `restoring`, a new host is being told what the client had set up. */
  #phase: "hostless" | "connecting" | "restoring" | "relaying" = "hostless";
  #link: HostLink | undefined;
  #hasHadHost = false;
  #waiting: { message: Message; line: string }[] = [];
  #waitingBytes = 0;
  #reportCount = 0;
  #mayStandIn = false;
  #standIn: StandIn | undefined;
  #standInAnswers: Promise<void> = Promise.resolve();
  /** Why the launcher cannot start at all. */
  #failure: BridgeError | undefined;
  /** Set once the client has left. */
  #exitCode: number | undefined;

  constructor(
    protocol: Protocol,
    flags: SettingFlags,
    finish: (outcome: number | BridgeError) => void,
  ) {
    this.#protocol = protocol;
    this.#flags = flags;
    this.#finish = finish;
    this.#exchange = new Exchange(protocol);
  }

  start(): void {
    const { stdin } = process;
    void this.#connect();
    readJsonLines(stdin, {
      onMessage: (message, line) => this.#fromClient(Object(message) as Message, line),
      onRefusal: (error, id) => this.#answer({ id, error: error.toRpc() }),
    });
    stdin.once("end", () => this.#leave(0)).once("error", () => this.#leave(0));
    for (const signal of STOP_SIGNALS) {
      // Not `once`: the lock library ends the process if it finds no other listener.
      process.on(signal, () => {
        if (this.#phase === "connecting" || this.#exitCode === exitCodeFor(signal)) {
          process.exit(exitCodeFor(signal));
        }
        this.#leave(exitCodeFor(signal));
      });
    }
    stdout.on("drain", () => {
      this.#link?.socket.resume();
      this.#readOn();
    });
    stdout.on("error", () => {
      this.#leave(0);
      this.#link?.socket.destroy();
    });
    if (this.#protocol === "mcp") setTimeout(() => this.#allowStandIn(), STAND_IN_AFTER_MS).unref();
  }

  #fromClient(received: Message, line: string): void {
    if (this.#exitCode !== undefined) return;
    const message = this.#exchange.fromClient(received);
    if (message) this.#route(message, message === received ? `${line}\n` : frameOf(message));
  }

  #route(message: Message, line: string): void {
    if (this.#failure) {
      if (isRequest(message)) this.#giveUp(this.#failure);
    } else if (this.#phase === "relaying") {
      if (message.method === INITIALIZED) this.#state.note(message);
      if (!this.#link!.socket.write(line)) process.stdin.pause();
    } else if (this.#isForStandIn(message)) {
      this.#standInAnswers = this.#standInAnswers.then(() => this.#askStandIn(message));
    } else if (this.#phase !== "hostless" || isRequest(message)) {
      this.#waiting.push({ message, line });
      if ((this.#waitingBytes += line.length) > MOST_WAITING_BYTES) process.stdin.pause();
      if (this.#phase === "hostless") void this.#connect();
    }
  }

  #routeWaiting(): void {
    this.#waitingBytes = 0;
    this.#readOn();
    for (const { message, line } of this.#waiting.splice(0)) this.#route(message, line);
  }

  #readOn(): void {
    if (this.#exitCode === undefined) process.stdin.resume();
  }

  #toClient(message: Message): Message {
    if (message.method !== undefined) return this.#exchange.fromHost(message);
    const request = this.#exchange.settle(message.id);
    if (request && !message.error) this.#state.note(request, message.result);
    return message;
  }

  /** For a response that comes from the launcher itself. */
  #answer(response: Message): void {
    if (!stdout.write(frameOf(response))) process.stdin.pause();
  }

  #allowStandIn(): void {
    this.#mayStandIn = true;
    if (this.#phase === "connecting") this.#routeWaiting();
  }

  #isForStandIn(message: Message): boolean {
    if (!this.#mayStandIn || this.#phase === "restoring") return false;
    const { method } = message;
    return isRequest(message) ? NEEDS_NO_HOST.test(String(method)) : method === INITIALIZED;
  }

  async #askStandIn(message: Message): Promise<void> {
    if (message.method === INITIALIZED && !isRequest(message)) return this.#state.note(message);
    this.#standIn ??= (await import("./mcp-stand-in.ts")).startStandIn(this.#flags);
    this.#answer(this.#toClient(await this.#standIn(message)));
  }

  async #connect(): Promise<void> {
    this.#phase = "connecting";
    let link: HostLink;
    try {
      const host = await connectToHost(this.#protocol, {}, this.#flags, (text) =>
        this.#report(text),
      );
      link = new HostLink(host, (message) => this.#toClient(message));
    } catch (error) {
      return this.#onConnectFailure(BridgeError.from(error));
    }
    this.#link = link;
    this.#hasHadHost = true;
    this.#phase = "restoring";
    link.socket.on("drain", () => this.#readOn());
    await this.#standInAnswers;
    await this.#state.restore(link);
    this.#phase = "relaying";
    this.#routeWaiting();
    if (this.#exitCode !== undefined) this.#leave(this.#exitCode);
    await link.closed;
    this.#loseHost(hostLost(link.folder));
    if (this.#exitCode !== undefined) this.#finish(this.#exitCode);
  }

  /** ACP has no way to tell a client that has no session yet, but editors show an agent's stderr. */
  #report(text: string): void {
    log(text);
    // The host goes on from 1, and progress must never go back.
    const progress = 1 - 1 / (++this.#reportCount + 1);
    for (const { message } of this.#protocol === "mcp" ? this.#waiting : []) {
      const { progressToken } = Object(message.params?.["_meta"]) as { progressToken?: unknown };
      if (progressToken === undefined) continue;
      const params = { progressToken, progress, message: text };
      stdout.write(frameOf({ method: "notifications/progress", params }));
    }
  }

  /** An editor is told at `initialize`. An agent keeps its tools, and is told when it calls one. */
  async #onConnectFailure(error: BridgeError): Promise<void> {
    const canGoOn = this.#protocol === "mcp" && error.code !== "invalid_setting";
    if (!canGoOn && !this.#hasHadHost) {
      this.#failure = error;
      const isNobodyComing = process.stdin.isTTY || this.#exitCode !== undefined;
      if (this.#exchange.isClientWaiting || isNobodyComing) this.#giveUp(error);
      else setTimeout(() => this.#giveUp(error), FIRST_REQUEST_LIMIT_MS).unref();
      return;
    }
    if (canGoOn) this.#allowStandIn();
    // What the stand-in is answering must not fail with the rest, and more may come meanwhile.
    for (let answers; answers !== this.#standInAnswers;) await (answers = this.#standInAnswers);
    this.#loseHost(error);
    if (this.#exitCode !== undefined) this.#finish(error);
    else log(error.message);
  }

  #giveUp(error: BridgeError): void {
    stdout.write(this.#exchange.abandon(error));
    this.#finish(error);
  }

  #loseHost(error: BridgeError): void {
    this.#link = undefined;
    this.#phase = "hostless";
    this.#waiting = [];
    this.#routeWaiting();
    stdout.write(this.#exchange.abandon(error));
  }

  #leave(code: number): void {
    const exitCode = (this.#exitCode ??= code);
    process.stdin.pause();
    if (this.#failure) return this.#giveUp(this.#failure);
    // Requests that were piped in are still owed a host, which calls this again.
    if (this.#waiting.some(({ message }) => isRequest(message))) return;
    // Output that the client never reads would keep the process alive.
    setTimeout(() => process.exit(exitCode), LEAVE_LIMIT_MS + 1000).unref();
    if (this.#phase === "hostless") void this.#standInAnswers.then(() => this.#finish(exitCode));
    if (this.#phase !== "relaying") return;
    // Half-closing tells the host to cancel this client's turns, and lets their responses through.
    const { socket } = this.#link!;
    socket.end();
    setTimeout(() => socket.destroy(), LEAVE_LIMIT_MS).unref();
  }
}
