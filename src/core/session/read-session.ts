import { isDeepStrictEqual } from "node:util";
import type { ContextUse } from "../../dsh/api/events.ts";
import type { ModelSelection, SessionEvent } from "../../generated/events.gen.ts";
import { afterStoredEvent, defaultChoices, selectionOf, type Choices } from "./choices.ts";
import type { CoreServices } from "./services.ts";
import { rebuildFeed } from "../feed/history.ts";
import { isPossibleId, sessionNotFound } from "../store/session-id.ts";

/** A session as it is on disk. */
export interface SessionState {
  cwd: string;
  choices: Choices;
  /** False for a draft, which only the bridge knows. */
  isStored: boolean;
  /** Its id has not been given out, so no other process can have changed it. */
  isNew?: boolean;
  history: SessionEvent[];
  /** What the model has yet to be told. */
  notices?: string[];
  contextUse: ContextUse | undefined;
  /** The host that has its agent open, or had when it crashed, and whether that is in a turn. */
  writer?: { pid: number; isInTurn: boolean };
}

export async function readSession(services: CoreServices, id: string): Promise<SessionState> {
  const { dsh, records } = services;
  if (!isPossibleId(id)) throw sessionNotFound(id);
  const [stored, kept, draft] = await Promise.all([
    dsh.store.read(id, { withContextUse: true }),
    records.stored(id).read(),
    records.draft(id).read(),
  ]);

  if (!stored) {
    if (!draft) throw sessionNotFound(id);
    const { cwd, choices, title, notices } = draft;
    const history: SessionEvent[] = title ? [{ type: "session/title", data: { title } }] : [];
    return { cwd, choices, isStored: false, history, notices, contextUse: undefined };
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
  return {
    cwd: stored.cwd,
    choices: unseen.reduce(afterStoredEvent, recorded),
    isStored: true,
    history: await rebuildFeed(services, id, stored.events),
    notices: record?.notices,
    contextUse: stored.contextUse,
    writer: kept?.writerPid ? { pid: kept.writerPid, isInTurn: isCutOff(unseen) } : undefined,
  };
}

const isRequestWith = (model: ModelSelection | undefined, { type, data }: SessionEvent): boolean =>
  type === "request/header" && isDeepStrictEqual(selectionOf(data.header.config), model);

/** dsh closes an open turn like this for whoever reads it, whether its writer is alive or not. */
function isCutOff(events: SessionEvent[]): boolean {
  const end = events.findLast((event) => event.type === "turn/end");
  return end?.data.reason?.kind === "interrupted";
}
