import type { ModelSelection } from "../../generated/events.gen.ts";
import { hasCode } from "../../support/errors.ts";
import { logFailure } from "../../support/log.ts";
import { defaultChoices, type Choices } from "./choices.ts";
import { connectionEnded, type Client } from "../run/client.ts";
import type { CoreServices } from "./services.ts";
import { notesOf } from "../feed/history.ts";
import { checkMode, withMode } from "../policy/modes.ts";
import { RecentSessions } from "./recent-sessions.ts";
import { isPossibleId, newSessionId } from "../store/session-id.ts";
import { Session } from "./session.ts";
import { presetId } from "./settings.ts";
import type { Hooks } from "../run/hooks.ts";
import { readSession, stampOf, type SessionState } from "./read-session.ts";

/** Folders must have been checked. What is left out comes from the client's settings, then from dsh. */
export interface NewSession {
  cwd: string;
  extraRoots: string[];
  preset?: string;
  model?: ModelSelection;
  mode?: string;
}

/** Something that takes part in every session, such as checkpoints. It knows sessions, and they do not know it. */
export interface Feature {
  attach?(session: Session): Hooks;
  onFork?(sourceId: string, id: string): Promise<void>;
  /** Also called for each of the session's subagents. */
  onDelete?(id: string): Promise<void>;
}

/** The sessions that clients hold. Each is here once, however many hold it. */
export class Sessions {
  readonly #services: CoreServices;
  readonly #isConnected: (clientId: string) => boolean;
  readonly #features: Feature[] = [];
  readonly #held = new Map<string, Session>();
  readonly #recent = new RecentSessions((session) => this.#letGo(session));

  constructor(services: CoreServices, isConnected: (clientId: string) => boolean) {
    this.#services = services;
    this.#isConnected = isConnected;
    services.dsh.agents.onOutsideActivity((id) => this.#catchUp(id));
  }

  get all(): Session[] {
    return [...this.#held.values()];
  }

  extend(feature: Feature): void {
    this.#features.push(feature);
  }

  async create(client: Client, wanted: NewSession): Promise<Session> {
    const { dsh, models } = this.#services;
    const { settings } = client.launch;
    const defaults = defaultChoices(this.#services);
    const preset = presetId(wanted.preset ?? settings.preset ?? defaults.preset);
    const mode = wanted.mode ?? settings.permission_mode ?? defaults.permission;
    await checkMode(dsh, preset, mode);
    const model = wanted.model ?? (await models.configured(settings));
    const choices = withMode({ ...defaults, preset, model, extraRoots: wanted.extraRoots }, mode);
    return this.#createDraft(client, wanted.cwd, choices);
  }

  /** Undefined unless the session is in memory. */
  find(id: string): Session | undefined {
    return this.#held.get(id);
  }

  open(id: string, client: Client): Promise<Session> {
    return this.#load(id, (session) => this.hold(session, client));
  }

  /** Looks at a session as it is now, without holding it: a visitor keeps no turn running. */
  visit<T>(id: string, use: (session: Session) => T | Promise<T>): Promise<T> {
    return this.#load(id, (session) => {
      this.#held.set(id, session);
      return this.#recent.during(session, async () => {
        await session.sync();
        return use(session);
      });
    });
  }

  /** Holds a session just for the length of `use`, apart from any hold that the client has. */
  async borrow<T>(id: string, client: Client, use: (session: Session) => Promise<T>): Promise<T> {
    const visitor: Client = {
      id: client.id,
      name: client.name,
      protocol: client.protocol,
      launch: client.launch,
      ask: async () => ({ kind: "unanswerable", reason: "No connected client can answer." }),
    };
    const session = await this.open(id, visitor);
    try {
      return await use(session);
    } finally {
      await this.leave(session, visitor);
    }
  }

  /** `beforeSeq` is the start of the first turn to leave out. */
  async fork(sourceId: string, client: Client, cwd: string, beforeSeq?: number): Promise<Session> {
    const { dsh, notes, records } = this.#services;
    const source = await readSession(this.#services, sourceId);
    const choices = {
      ...(this.#held.get(sourceId)?.settings.choices ?? source.choices),
      extraRoots: [],
    };
    const id = newSessionId();
    const seq = source.isStored
      ? await dsh.agents.fork(sourceId, { id, cwd, ...choices }, beforeSeq)
      : undefined;
    if (seq === undefined) return this.#createDraft(client, cwd, choices);

    const notices = beforeSeq === undefined ? source.notices : undefined;
    notes.append(id, notesOf(source.history, seq));
    for (const feature of this.#features) await feature.onFork?.(sourceId, id);
    await records.stored(id).create({ cwd, choices, seq, notices });
    return this.open(id, client);
  }

  /** When the last client goes, the session's work is cancelled and saved, unless `keep_running` is set for it. */
  async leave(session: Session, client: Client): Promise<void> {
    session.holders.remove(client);
    session.prompts.withdraw((prompt) => prompt.client === client);
    if (session.holders.all.length > 0) return;
    if (this.#keepsRunning(session)) {
      session.holders.awaitReturn();
      const remove = session.hooks.add({ onClose: () => (remove(), this.#dropIfUnused(session)) });
      return;
    }
    try {
      await session.release();
    } finally {
      this.#dropIfUnused(session);
    }
  }

  /** It does not read the session, so a damaged one can go too. One that is not there is no error. */
  async delete(id: string): Promise<void> {
    if (!isPossibleId(id) || (await this.#services.dsh.store.isSubagent(id))) return;
    const remove = () => this.#removeFiles(id);
    await (this.#held.get(id)?.delete(remove) ?? remove());
    this.#held.delete(id);
  }

  /** Cancels every turn, and saves and releases every session. */
  async close(): Promise<void> {
    const sessions = this.all;
    this.#held.clear();
    await Promise.all(
      sessions.map((session) =>
        session.release("The dsh-bridge host was stopped.").catch(logFailure("saving a session")),
      ),
    );
    this.#recent.clear();
    await this.#services.dsh.agents.releaseAll();
  }

  async #createDraft(client: Client, cwd: string, choices: Choices): Promise<Session> {
    const id = newSessionId();
    await this.#services.records.draft(id).create({ cwd, choices, seq: -1 });
    const state = {
      cwd,
      choices,
      isStored: false,
      history: [],
      contextUse: undefined,
      stamp: stampOf(this.#services, id, cwd),
    };
    return this.hold(this.#make(id, state), client);
  }

  hold(session: Session, client: Client): Session {
    if (!this.#isConnected(client.id)) {
      throw connectionEnded();
    }
    this.#held.set(session.id, session);
    session.holders.add(client);
    return session;
  }

  #make(id: string, state: SessionState): Session {
    const session = new Session(this.#services, id, state);
    for (const feature of this.#features) {
      if (feature.attach) session.hooks.add(feature.attach(session));
    }
    return session;
  }

  /** `claim` runs in the same tick as the look-up, so two callers never make two of one session. */
  async #load<T>(id: string, claim: (session: Session) => T | Promise<T>): Promise<T> {
    if (this.#held.has(id)) return claim(this.#held.get(id)!);
    const state = await readSession(this.#services, id);
    return claim(this.#held.get(id) ?? this.#make(id, state));
  }

  #catchUp(id: string): void {
    if (!this.#held.has(id)) return;
    this.visit(id, () => {}).catch((error: unknown) => {
      // Deleting a session closes its agent, which counts as activity.
      if (!hasCode(error, "session_not_found")) logFailure("following a session")(error);
    });
  }

  /** Reading a session that dsh's web page has open attaches to its agent, so detach afterwards. */
  #letGo(session: Session): void {
    const isUnwatched = session.holders.all.length === 0 && !this.#recent.has(session);
    if (!isUnwatched || !session.isLive || this.#keepsRunning(session)) {
      return this.#dropIfUnused(session);
    }
    session.release().then(() => this.#dropIfUnused(session), logFailure("leaving a session"));
  }

  /** Such a session is closed once it has been idle for a while, like any other. */
  #keepsRunning({ prompts, runs, jobs }: Session): boolean {
    const work = [prompts.active, runs.current, ...jobs.running.map(({ run }) => run)];
    return work.some((one) => one?.client?.launch.settings.keep_running);
  }

  #dropIfUnused(session: Session): void {
    const isUsed = session.holders.all.length > 0 || session.isLive || this.#recent.has(session);
    if (!isUsed && this.#held.get(session.id) === session) this.#held.delete(session.id);
  }

  async #removeFiles(id: string): Promise<void> {
    const { dsh, lockRequests, notes, records } = this.#services;
    const record = await records
      .stored(id)
      .read()
      .catch(() => undefined);
    if (await lockRequests.isHeldElsewhere(id, record?.writerPid)) await lockRequests.ask(id);
    const stored = await dsh.store.read(id).catch(() => undefined);
    await dsh.agents.closeForDeletion(id);
    await dsh.store.remove(id);
    await Promise.all([
      notes.remove(id),
      ...this.#features.map(async (feature) => feature.onDelete?.(id)),
      records.stored(id).remove(),
      records.draft(id).remove(),
    ]);
    for (const { type, data, seq } of stored?.events ?? []) {
      // A fork also lists the subagents of its source, which are not its to remove.
      if (type === "subagent/catalog" && seq! >= stored!.firstOwnSeq) {
        await this.#removeFiles(data.childId);
      }
    }
  }
}
