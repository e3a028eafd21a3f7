import { randomUUID } from "node:crypto";
import type { ModelSelection } from "../generated/events.gen.ts";
import { BridgeError } from "../support/errors.ts";
import type { Choices } from "./choices.ts";
import type { Client } from "./client.ts";
import type { Environment } from "./environment.ts";
import { checkMode, withMode } from "./modes.ts";
import { Session } from "./session.ts";
import { presetId } from "./session-settings.ts";
import { defaultChoices, readSessionState } from "./session-state.ts";

/** Folders must have been checked. What is left out comes from the client's settings, then from dsh. */
export interface NewSession {
  cwd: string;
  extraRoots: string[];
  preset?: string;
  model?: ModelSelection;
  mode?: string;
}

const newSessionId = () => `session-${randomUUID()}`;

/** The sessions that clients hold. Each is here once, however many hold it. */
export class Sessions {
  readonly #environment: Environment;
  readonly #isConnected: (clientId: string) => boolean;
  readonly #held = new Map<string, Session>();

  constructor(environment: Environment, isConnected: (clientId: string) => boolean) {
    this.#environment = environment;
    this.#isConnected = isConnected;
  }

  get all(): Session[] {
    return [...this.#held.values()];
  }

  async create(client: Client, wanted: NewSession): Promise<Session> {
    const { dsh, models } = this.#environment;
    const { settings } = client.launch;
    const defaults = defaultChoices(this.#environment);
    const preset = presetId(wanted.preset ?? settings.preset ?? defaults.preset);
    const mode = wanted.mode ?? settings.permission_mode ?? defaults.permission;
    await checkMode(dsh, preset, mode);
    const model = wanted.model ?? (await models.configured(settings));
    const choices = withMode({ ...defaults, preset, model, extraRoots: wanted.extraRoots }, mode);
    return this.#createDraft(client, wanted.cwd, choices);
  }

  async open(id: string, client: Client): Promise<Session> {
    if (this.#held.has(id)) return this.#hold(this.#held.get(id)!, client);
    const state = await readSessionState(this.#environment, id);
    return this.#hold(this.#held.get(id) ?? new Session(this.#environment, id, state), client);
  }

  /** Holds a session just for the length of `use`, apart from any hold that the client has. */
  async borrow<T>(id: string, client: Client, use: (session: Session) => Promise<T>): Promise<T> {
    const visitor: Client = {
      id: client.id,
      name: client.name,
      protocol: client.protocol,
      launch: client.launch,
    };
    const session = await this.open(id, visitor);
    try {
      return await use(session);
    } finally {
      await this.leave(session, visitor);
    }
  }

  async fork(sourceId: string, client: Client, { cwd, extraRoots }: NewSession): Promise<Session> {
    const { dsh, notes, records } = this.#environment;
    const source = await readSessionState(this.#environment, sourceId);
    const choices = {
      ...(this.#held.get(sourceId)?.settings.choices ?? source.choices),
      extraRoots,
    };
    const id = newSessionId();
    const seq = source.isStored
      ? await dsh.agents.fork(sourceId, { id, cwd, ...choices })
      : undefined;
    if (seq === undefined) return this.#createDraft(client, cwd, choices);

    notes.append(
      id,
      (await notes.read(sourceId)).filter(({ after }) => after < seq),
    );
    await records.stored(id).update(() => ({ cwd, choices, seq }));
    return this.open(id, client);
  }

  /** When the last client goes, the session's work is cancelled and saved. */
  async leave(session: Session, client: Client): Promise<void> {
    session.holders.remove(client);
    session.prompts.withdraw((prompt) => prompt.client === client);
    if (session.holders.all.length > 0) return;
    try {
      await session.release();
    } finally {
      if (session.holders.all.length === 0 && this.#held.get(session.id) === session)
        this.#held.delete(session.id);
    }
  }

  delete(id: string, client: Client): Promise<void> {
    return this.borrow(id, client, async (session) => {
      await session.delete(() => this.#removeFiles(id));
      this.#held.delete(id);
    });
  }

  async #createDraft(client: Client, cwd: string, choices: Choices): Promise<Session> {
    const id = newSessionId();
    await this.#environment.records.draft(id).update(() => ({ cwd, choices, seq: -1 }));
    const state = { cwd, choices, isStored: false, history: [], contextUse: undefined };
    return this.#hold(new Session(this.#environment, id, state), client);
  }

  #hold(session: Session, client: Client): Session {
    if (!this.#isConnected(client.id))
      throw new BridgeError("invalid_request", "The connection has closed.");
    this.#held.set(session.id, session);
    session.holders.add(client);
    return session;
  }

  async #removeFiles(id: string): Promise<void> {
    const { dsh, notes, records } = this.#environment;
    const stored = await dsh.store.read(id);
    await dsh.store.remove(id);
    await Promise.all([notes.remove(id), records.stored(id).remove(), records.draft(id).remove()]);
    for (const { type, data, seq } of stored?.events ?? []) {
      // A fork also lists the subagents of its source, which are not its to remove.
      if (type === "subagent/catalog" && seq! >= stored!.firstOwnSeq)
        await this.#removeFiles(data.childId);
    }
  }
}
