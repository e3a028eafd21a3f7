import type { Attachments } from "../../dsh/api/attachments.ts";
import type { Block, SessionEvent } from "../../generated/events.gen.ts";

/** The event with the bytes of its images, or undefined if it has none to read. */
export function withImages(
  attachments: Attachments,
  event: SessionEvent,
): Promise<SessionEvent> | undefined {
  const read = (blocks: Block[]) =>
    blocks.some(({ type }) => type === "image") ? attachments.withImageData(blocks) : undefined;
  const withData = (fields: object) =>
    ({ ...event, data: { ...event.data, ...fields } }) as SessionEvent;
  const { type, data } = event;
  switch (type) {
    case "user/message":
    case "tool/ptc-dispatch":
      return read(data.content)?.then((content) => withData({ content }));
    case "tool/result":
      return read(data.message.content)?.then((content) =>
        withData({ message: { ...data.message, content } }),
      );
    case "bridge/child":
      return withImages(attachments, data.event)?.then((inner) => withData({ event: inner }));
    default:
      return undefined;
  }
}
