import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, rmSync } from "node:fs";
import { createServer, type Socket } from "node:net";
import type { Bridge } from "../core/bridge.ts";
import type { Launch } from "../core/run/client.ts";
import type { ClientSettings } from "../generated/settings.gen.ts";
import {
  handshakeRequestFormat,
  type HandshakeRequest,
} from "../generated/stored/handshake-request.gen.ts";
import { BridgeError } from "../support/errors.ts";
import { makePrivateFolderSync } from "../support/files.ts";
import { fingerprint } from "../support/fingerprint.ts";
import { log, logFailure } from "../support/log.ts";
import { hideInLog } from "../support/secrets.ts";
import type { HostFolder } from "./folder.ts";
import {
  receive,
  send,
  sendFailure,
  STOP_LIMIT_MS,
  type Identity,
  type RunningDsh,
} from "./handshake.ts";
import { differences, digestOf } from "./identity.ts";
import type { Service, ServiceHost } from "./service.ts";
import { SERVICES } from "./services/index.ts";

const HANDSHAKE_LIMIT_MS = 30_000;
/** However short the idle time, the launcher that started the host gets this long to join. */
const FIRST_CLIENT_MS = 5000;
/** How long clients get to receive the responses of their cancelled turns. */
const FAREWELL_MS = 1000;
const FOLDER_CHECK_MS = 1000;
const WORK_CHECK_MS = 1000;

export interface HostOptions {
  folder: HostFolder;
  shared: boolean;
  /** As digests. */
  identity: Identity;
  dsh?: RunningDsh;
  idleSeconds: number;
  /** From the profile. A launcher's own settings go over them. */
  clientDefaults: ClientSettings;
  /** If one of these changes, dsh was upgraded, perhaps behind a shim that launchers cannot see through. */
  dshFiles: string[];
  /** Left out where the process is the user's, and not ours to end. */
  exit?(code: number): void;
}

/** Admits launchers to one bridge, and ends the process when it is no longer wanted. */
export class Host implements ServiceHost {
  readonly bridge: Bridge;
  readonly shared: boolean;
  readonly identity: Identity;
  readonly dsh: RunningDsh | undefined;
  readonly #options: HostOptions;
  readonly #dshAtBoot: string;
  readonly #clients = new Set<Socket>();
  readonly #server = createServer({ allowHalfOpen: true }, (socket) => void this.#admit(socket));
  readonly #removeFolder = () => this.#options.folder.remove();
  #idleTimer: NodeJS.Timeout | undefined;
  #isStopping = false;

  constructor(bridge: Bridge, options: HostOptions) {
    this.bridge = bridge;
    this.shared = options.shared;
    this.identity = options.identity;
    this.dsh = options.dsh;
    this.#options = options;
    this.#dshAtBoot = this.#dshNow();
  }

  async listen(): Promise<void> {
    const { folder } = this.#options;
    makePrivateFolderSync(folder.path);
    process.once("exit", this.#removeFolder);
    await once(
      folder.withAddress((address) => this.#server.listen(address)),
      "listening",
    );
    this.#server.on("error", logFailure("Accepting a launcher"));
    folder.announce();
    this.#stopWhenIdle(FIRST_CLIENT_MS);
    if (this.#options.exit) setInterval(() => this.#stopIfUnreachable(), FOLDER_CHECK_MS).unref();
  }

  stop(reason: string): void {
    const { exit } = this.#options;
    if (!exit) throw new BridgeError("invalid_request", "This host is your own dsh. End it there.");
    if (this.#isStopping) return;
    log(`Stopping, because ${reason}.`);
    setTimeout(() => process.exit(1), STOP_LIMIT_MS).unref();
    void this.#windDown().then(() => exit(0));
  }

  /** Takes the host out of a process that goes on. */
  async close(): Promise<void> {
    await this.#windDown();
    for (const socket of this.#clients) socket.destroy();
    process.off("exit", this.#removeFolder);
    this.#removeFolder();
  }

  async #windDown(): Promise<void> {
    this.#isStopping = true;
    clearTimeout(this.#idleTimer);
    // Closing removes the socket by the path that it was bound to, which may be a relative one.
    const { folder } = this.#options;
    if (existsSync(folder.path)) folder.withAddress(() => this.#server.close());
    else this.#server.close();
    await this.bridge.close().catch(logFailure("Saving the sessions"));
    await this.#dismissClients();
  }

  async #admit(socket: Socket): Promise<void> {
    // A launcher can die at any moment, and "close" follows every error.
    socket.on("error", () => {}).unref();
    try {
      const { service: name, params, launch, identity } = await this.#authenticate(socket);
      if (!Object.hasOwn(SERVICES, name)) {
        throw new BridgeError("invalid_request", `This host has no service named ${name}.`);
      }
      const service = SERVICES[name as keyof typeof SERVICES] as Service<unknown, unknown>;
      if (launch && !this.#admits(identity)) {
        // To the launcher this host is gone, so it starts another.
        return void socket.destroy();
      }
      send(socket, { result: await service.answer(this, params) });
      if (service.serve && launch) await this.#serve(service.serve, socket, launch);
      else socket.once("end", () => socket.destroy()).resume();
    } catch (error) {
      if (socket.writable) sendFailure(socket, error);
      socket.destroySoon();
    }
  }

  #admits(identity: Identity | undefined): boolean {
    if (this.#isStopping || this.#dshNow() !== this.#dshAtBoot) return false;
    if (!identity) return true;
    return this.shared && differences(this.identity, digestOf(identity)).length === 0;
  }

  async #authenticate(socket: Socket): Promise<HandshakeRequest> {
    const { folder } = this.#options;
    const challenge = randomUUID();
    const proof = folder.proofFile(challenge);
    const deadline = setTimeout(() => socket.destroy(), HANDSHAKE_LIMIT_MS).unref();
    try {
      folder.markAwake();
      send(socket, { challenge });
      const request = await receive(socket, handshakeRequestFormat);
      if (existsSync(proof)) return request;
      throw new BridgeError(
        "join_refused",
        `Joining this host takes write access to ${folder.path}.`,
      );
    } finally {
      clearTimeout(deadline);
      rmSync(proof, { force: true });
    }
  }

  async #serve(
    serve: NonNullable<Service["serve"]>,
    socket: Socket,
    launch: Launch,
  ): Promise<void> {
    clearTimeout(this.#idleTimer);
    this.#clients.add(socket);
    const settings = { ...this.#options.clientDefaults, ...launch.settings };
    hideInLog(launch.env);
    await serve(this.bridge, socket, { ...launch, settings }).catch(logFailure("Serving a client"));
    socket.destroySoon();
    this.#clients.delete(socket);
    this.#stopWhenIdle();
  }

  #stopWhenIdle(atLeastMs = 0): void {
    const { idleSeconds } = this.#options;
    if (idleSeconds === Infinity || this.#isStopping || this.#clients.size > 0) return;
    const delay = Math.max(idleSeconds * 1000, atLeastMs);
    this.#idleTimer = setTimeout(() => {
      // Clients can ask for their work to go on without them.
      const { sessions } = this.bridge.status();
      const isWorking = sessions.some(({ running, jobs }) => running || jobs.length > 0);
      if (isWorking) this.#stopWhenIdle(WORK_CHECK_MS);
      else this.stop("it has no clients");
    }, delay);
  }

  /** Without its folder, neither a launcher nor `dsh-bridge stop` can find this host. */
  #stopIfUnreachable(): void {
    const { path } = this.#options.folder;
    if (!existsSync(path)) this.stop(`its folder ${path} was deleted`);
  }

  async #dismissClients(): Promise<void> {
    await new Promise(setImmediate);
    const signal = AbortSignal.timeout(FAREWELL_MS);
    const open = [...this.#clients].filter((socket) => socket.writable);
    await Promise.allSettled(open.map((socket) => once(socket.end(), "finish", { signal })));
  }

  #dshNow(): string {
    return this.#options.dshFiles.map(fingerprint).join();
  }
}
