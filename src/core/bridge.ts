import type { Account } from "../dsh/api/account.ts";
import type { DshContext } from "../dsh/api/context.ts";
import { Dsh } from "../dsh/dsh.ts";
import { PageWorkspaces } from "../dsh/page/page-workspaces.ts";
import type { SessionEvent } from "../generated/events.gen.ts";
import { withinTime } from "../support/async.ts";
import { logFailure } from "../support/log.ts";
import type { DefaultedSettings } from "../support/settings.ts";
import { oneLine } from "../support/text.ts";
import type { Client } from "./run/client.ts";
import { Ownership } from "./session/ownership.ts";
import { Directory } from "./session/directory.ts";
import { ProjectCopies } from "./isolation/copies.ts";
import type { CoreServices } from "./session/services.ts";
import { LockRequests } from "./store/lock-requests.ts";
import { withImages } from "./feed/images.ts";
import { Models } from "./models/models.ts";
import { ExtraFolders } from "./store/extra-folders.ts";
import { Notes } from "./store/notes.ts";
import { Records } from "./store/records.ts";
import { Sessions } from "./session/sessions.ts";
import { SharedWorkspaces } from "./store/shared-workspaces.ts";
import { checkpointing } from "./changes/changes.ts";
import { OwnWorkspaces, type Workspaces } from "./store/workspaces.ts";

export interface BridgeStatus {
  clients: Pick<Client, "id" | "name" | "protocol">[];
  sessions: {
    id: string;
    cwd: string;
    title: string | undefined;
    running: boolean;
    clients: number;
    jobs: { id: string; label: string }[];
  }[];
}

/** dsh reports a change once for each command that a preset or a plugin brings. */
const COMMANDS_SETTLE_MS = 50;
/** A slow plugin in the default preset must not hold up clients that want another. */
const WARM_UP_LIMIT_MS = 1000;

/** The core of one host. Both protocols are thin layers over it. */
export class Bridge {
  readonly account: Account;
  readonly copies: ProjectCopies;
  readonly directory: Directory;
  readonly extraFolders: ExtraFolders;
  readonly models: Models;
  readonly ownership = new Ownership();
  readonly sessions: Sessions;
  readonly workspaces: Workspaces;
  /** For the rest of the core. Handlers have no need of it. */
  readonly services: CoreServices;
  readonly #dsh: Dsh;
  readonly #clients = new Map<string, Client>();
  #commandsTimer: NodeJS.Timeout | undefined;

  /** Call once dsh is ready. Rejects with `dsh_unavailable` if it lacks a service. */
  static async open(ctx: DshContext, settings: DefaultedSettings): Promise<Bridge> {
    return new Bridge(new Dsh(ctx), settings);
  }

  private constructor(dsh: Dsh, settings: DefaultedSettings) {
    const { stateFolder } = dsh;
    const records = new Records(stateFolder);
    const models = new Models(dsh);
    const services = {
      dsh,
      models,
      records,
      lockRequests: new LockRequests(dsh.store, stateFolder),
      notes: new Notes(stateFolder),
      releaseMs: settings.release_seconds * 1000,
    };
    this.#dsh = dsh;
    this.account = dsh.account;
    this.models = models;
    this.directory = new Directory(dsh, records, stateFolder);
    const own = new OwnWorkspaces(stateFolder, new PageWorkspaces(dsh.home));
    this.workspaces = dsh.page?.workspaces ? new SharedWorkspaces(dsh.page.workspaces, own) : own;
    this.services = services;
    this.sessions = new Sessions(services, (id) => this.#clients.has(id));
    this.sessions.extend(checkpointing(this.sessions, dsh, settings));
    for (const list of [this.directory, own]) {
      this.sessions.extend({ onDelete: (id) => list.forget(id) });
    }
    this.copies = new ProjectCopies(stateFolder, dsh.home);
    this.sessions.extend({ onDelete: (id) => this.copies.forget(id) });

    this.extraFolders = new ExtraFolders(stateFolder);
    this.sessions.extend({ onDelete: (id) => this.extraFolders.set(id) });

    dsh.onModelsChanged(() =>
      this.sessions.all.forEach(({ settings }) => settings.refreshPickers()),
    );
    dsh.onCommandsChanged(() => this.#announceCommandsSoon());
    records.pruneDrafts().catch(logFailure("removing old drafts"));
  }

  /** Loads what nearly every session needs. If that fails, the session that needs it is told why. */
  async warmUp(): Promise<void> {
    const { presets } = this.#dsh;
    await withinTime(presets.load(presets.defaultId), WARM_UP_LIMIT_MS).catch(() => undefined);
  }

  /** `$DSH_HOME`. */
  get home(): string {
    return this.#dsh.home;
  }

  connect(client: Client): void {
    this.#clients.set(client.id, client);
  }

  async disconnect(client: Client): Promise<void> {
    this.#clients.delete(client.id);
    const held = this.sessions.all.filter(({ holders }) => holders.has(client));
    await Promise.all(
      held.map((session) =>
        this.sessions.leave(session, client).catch(logFailure("leaving a session")),
      ),
    );
  }

  withImages(event: SessionEvent): Promise<SessionEvent> | undefined {
    return withImages(this.#dsh.attachments, event);
  }

  status(): BridgeStatus {
    return {
      clients: [...this.#clients.values()].map(({ id, name, protocol }) => ({
        id,
        name,
        protocol,
      })),
      sessions: this.sessions.all
        .filter(({ holders, isLive }) => isLive || holders.all.length > 0)
        .map(({ id, cwd, ledger, isRunning, holders, jobs }) => ({
          id,
          cwd,
          title: ledger.title,
          running: isRunning,
          clients: holders.all.length,
          jobs: jobs.running.map((job) => ({ id: job.id, label: oneLine(job.label, 200) })),
        })),
    };
  }

  /** Cancels every turn, and saves and releases every session. */
  async close(): Promise<void> {
    clearTimeout(this.#commandsTimer);
    this.#clients.clear();
    await this.sessions.close();
  }

  #announceCommandsSoon(): void {
    clearTimeout(this.#commandsTimer);
    this.#commandsTimer = setTimeout(() => {
      for (const session of this.sessions.all) {
        session.announceCommands().catch(logFailure("listing commands"));
      }
    }, COMMANDS_SETTLE_MS).unref();
  }
}
