// What the model is sent is a view of the session's log, which dsh calls the surface. An event can
// replace a stretch of it, as compaction's summary does. The log itself keeps everything.
import { BridgeError } from "../../support/errors.ts";
import type { RawAgent, RawEvent, RawMessage } from "../api/context.ts";
import { noticeMessage } from "./messages.ts";

/** A prompt's attachments come from the bridge too, but list their mentions. */
function isNotice(data: unknown): boolean {
  const { source } = data as RawMessage;
  return source.kind === "dsh-bridge" && !("mentions" in source);
}

export const isRewind = ({ type, data, surfaceOp }: RawEvent): boolean =>
  type === "user/message" && typeof surfaceOp === "object" && isNotice(data);

/**
 * Gives a function that puts a note in the place of all that the model has seen since the prompt of
 * the turn that starts at `turnSeq`. Undefined if that prompt is now part of a summary.
 */
export function prepareRewind({ session }: RawAgent, turnSeq: number) {
  if (!session.surface || !session.append) {
    throw new BridgeError("dsh_unavailable", "This dsh cannot rewind a conversation. Use /fork.");
  }
  const messages = session
    .snapshotEvents()
    .filter(
      ({ type, seq, surfaceOp }) =>
        type === "user/message" && seq > turnSeq && surfaceOp === "append",
    );
  // Notices that came just before the prompt speak of earlier turns, so they stay.
  const first = messages.find(({ data }) => !isNotice(data));
  // A turn that was cancelled at once left nothing to take out.
  if (!first) return () => {};
  if (!session.surface.nodes.includes(first.seq)) return undefined;

  return (note: string): void => {
    const { nodes } = session.surface!;
    const hidden = nodes.slice(nodes.indexOf(first.seq));
    session.append!("user/message", noticeMessage(note), {
      surfaceOp: { op: "replace", startSeq: first.seq, endSeq: hidden.at(-1)! },
      sourceEventSeqs: hidden,
    });
  };
}
