import { isDeepStrictEqual } from "node:util";
import type { ContextUse } from "../../dsh/api/events.ts";
import type { ModelSelection, SessionEvent } from "../../generated/events.gen.ts";
import { afterStoredEvent, defaultChoices, selectionOf, type Choices } from "./choices.ts";
import type { Environment } from "../environment.ts";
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
  contextUse: ContextUse | undefined;
  /** The host that has its agent open, or had when it crashed, and whether that is in a turn. */
  writer?: { pid: number; isInTurn: boolean };
}

export async function readSessionState(
  environment: Environment,
  id: string,
): Promise<SessionState> {
  const { dsh, records } = environment;
  if (!isPossibleId(id)) throw sessionNotFound(id);
  const [stored, kept, draft] = await Promise.all([
    dsh.store.read(id, { withContextUse: true }),
    records.stored(id).read(),
    records.draft(id).read(),
  ]);

  if (!stored) {
    if (!draft) throw sessionNotFound(id);
    const { cwd, choices, title } = draft;
    const history: SessionEvent[] = title ? [{ type: "session/title", data: { title } }] : [];
    return { cwd, choices, isStored: false, history, contextUse: undefined };
  }
  // A subagent belongs to its parent's agent, and cannot be opened alone.
  if (stored.parentId !== undefined || stored.cwd === undefined) throw sessionNotFound(id);

  const record = kept ?? draft;
  const defaults = defaultChoices(environment);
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
    history: await rebuildFeed(environment, id, stored.events),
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
