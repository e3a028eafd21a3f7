// A model may give two calls one id. dsh logs them as they come, and then refuses both the next
// request and the log. So a repeated id gets a suffix before dsh sees it.
import type { RawSession } from "../api/context.ts";
import type { Chunk, Chunks, ModelBlock, ModelMessage } from "./types.ts";

/** Hands out each id once. */
export class CallIds {
  /** For each id in use, the last suffix that was tried. */
  readonly #used = new Map<string, number>();

  take(wanted: string): string {
    let id = wanted;
    while (this.#used.has(id)) {
      const suffix = this.#used.get(wanted)! + 1;
      this.#used.set(wanted, suffix);
      id = `${wanted}_${suffix}`;
    }
    this.#used.set(id, 1);
    return id;
  }
}

export const callsIn = ({ content }: ModelMessage): ModelBlock[] =>
  content.filter(({ type }) => type === "tool-call");

const idsOfSession = new WeakMap<RawSession, CallIds>();

function idsOf(session: RawSession): CallIds {
  const known = idsOfSession.get(session);
  if (known) return known;
  const ids = new CallIds();
  for (const { type, data } of session.snapshotEvents()) {
    if (type !== "assistant/message") continue;
    for (const { id } of callsIn((data as { message: ModelMessage }).message)) ids.take(id!);
  }
  idsOfSession.set(session, ids);
  return ids;
}

/** Passes an answer on, with ids that no other call of the session has. */
export async function* withUniqueCallIds(answer: Chunks, session: RawSession): Chunks {
  const idOfBlock = new Map<unknown, string>();
  const idOf = ({ index }: Chunk, given: string) => {
    if (!idOfBlock.has(index)) idOfBlock.set(index, idsOf(session).take(given.toWellFormed()));
    return idOfBlock.get(index);
  };
  for await (const chunk of answer) {
    const block = chunk.block as ModelBlock | undefined;
    if (chunk.type === "tool-call-delta" && chunk.id) {
      yield { ...chunk, id: idOf(chunk, chunk.id as string) };
    } else if (block?.type === "tool-call") {
      yield { ...chunk, block: { ...block, id: idOf(chunk, block.id || "call") } };
    } else yield chunk;
  }
}
