import { isDeepStrictEqual } from "node:util";
import type { ContextUse } from "../../dsh/api/events.ts";
import type { ModelSelection, SessionEvent } from "../../generated/events.gen.ts";
import { fingerprint } from "../../support/fingerprint.ts";
import { afterStoredEvent, defaultChoices, selectionOf, type Choices } from "./choices.ts";
import type { CoreServices } from "./services.ts";
import { isCutOff, rebuildFeed } from "../feed/history.ts";
import { isPossibleId, sessionNotFound } from "../store/session-id.ts";

/** A session as it is on disk. */
export interface SessionState {
  cwd: string;
  choices: Choices;
  /** False for a draft, which only the bridge knows. */
  isStored: boolean;
  history: SessionEvent[];
  /** What the model has yet to be told. */
  notices?: string[];
  contextUse: ContextUse | undefined;
  /** How its files looked just before they were read. Undefined if that is not known. */
  stamp: string | undefined;
  /** The other process that has its agent open. One that is no host of the bridge's leaves no `pid`. */
  writer?: { pid: number | undefined; isInTurn: boolean };
}

/** Changes whenever one of the session's files does. It costs a few `stat`s. */
export function stampOf({ dsh, records }: CoreServices, id: string, cwd: string): string {
  const files = [records.stored(id).path, records.draft(id).path];
  return [dsh.store.stamp(id, cwd), ...files.map(fingerprint)].join();
}

export const hasLock = (
  { dsh, lockRequests }: CoreServices,
  id: string,
  pid: number | undefined,
): Promise<boolean> =>
  pid === undefined ? dsh.store.isLocked(id) : lockRequests.isHeldElsewhere(id, pid);

/** `knownCwd` saves a look for the session's folder, on which the place of its log depends. */
export async function readSession(
  services: CoreServices,
  id: string,
  knownCwd?: string,
): Promise<SessionState> {
  const { dsh, records } = services;
  if (!isPossibleId(id)) throw sessionNotFound(id);
  const cwd = knownCwd ?? (await records.stored(id).read())?.cwd;
  const stamp = cwd && stampOf(services, id, cwd);
  const [stored, kept, draft] = await Promise.all([
    dsh.store.read(id, { withContextUse: true, cwd }),
    records.stored(id).read(),
    records.draft(id).read(),
  ]);

  if (!stored) {
    if (!draft) throw sessionNotFound(id);
    const { title } = draft;
    const history: SessionEvent[] = title ? [{ type: "session/title", data: { title } }] : [];
    return { ...draft, isStored: false, history, contextUse: undefined, stamp };
  }
  // A subagent belongs to its parent's agent, and cannot be opened alone.
  if (stored.parentId !== undefined || stored.cwd === undefined) throw sessionNotFound(id);

  const record = kept ?? draft;
  const defaults = defaultChoices(services);
  const recorded = record?.choices ?? { ...defaults, preset: stored.preset ?? defaults.preset };
  // A draft that outlived the start of its log holds choices that dsh was never given.
  const since = kept ? kept.seq : draft ? Infinity : -1;
  const unseen = stored.events.filter(
    (event) => event.seq! > since && !isRequestWith(kept?.passingModel, event),
  );
  const pid = kept?.writerPid;
  const isInTurn = isCutOff(stored.events);
  // A writer that finished its turn and left just after the read did not crash in that turn.
  const hasWriter =
    (pid !== undefined || isInTurn) &&
    ((await hasLock(services, id, pid)) ||
      (stamp !== undefined && pid !== process.pid && stampOf(services, id, stored.cwd) !== stamp));
  return {
    cwd: stored.cwd,
    choices: unseen.reduce(afterStoredEvent, recorded),
    isStored: true,
    history: await rebuildFeed(services, id, stored.events, hasWriter),
    notices: record?.notices,
    contextUse: stored.contextUse,
    stamp,
    writer: hasWriter ? { pid, isInTurn } : undefined,
  };
}

const isRequestWith = (model: ModelSelection | undefined, { type, data }: SessionEvent): boolean =>
  type === "request/header" && isDeepStrictEqual(selectionOf(data.header.config), model);
