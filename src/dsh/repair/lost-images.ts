// dsh keeps a conversation's images in files of their own. If one is deleted or damaged, each request
// fails as if the network were down.
import { hasCode } from "../../support/errors.ts";
import type { DshContext } from "../api/context.ts";
import { conversationOf, describe, replace, type Passage } from "./passages.ts";
import type { ModelSession, Notice } from "./types.ts";

export async function removeLostImages(
  ctx: DshContext,
  session: ModelSession,
): Promise<Notice | undefined> {
  const affected: Passage[] = [];
  for (const passage of conversationOf(session).passages) {
    if (await hasLostImage(ctx, passage)) affected.push(passage);
  }
  if (affected.length === 0) return undefined;
  for (const passage of affected) {
    replace(ctx, session, [passage], `${passage.text}[The images here are no longer available.]`);
  }
  return {
    title: "Set aside: an image is gone",
    description: `dsh's copy of an image is missing or damaged, so the model gets only the text of ${affected.map(describe).join(", and of ")}.`,
  };
}

async function hasLostImage(ctx: DshContext, { messages }: Passage): Promise<boolean> {
  for (const { type, attachment } of messages.flatMap(({ content }) => content)) {
    try {
      if (type === "image") await ctx.get("attachments")!.readImage(attachment!);
    } catch (error) {
      if (hasCode(error, "ATTACHMENT_NOT_FOUND") || hasCode(error, "ATTACHMENT_CORRUPT")) {
        return true;
      }
    }
  }
  return false;
}
