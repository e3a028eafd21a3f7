import { checkpointsOf } from "../../changes/changes.ts";
import { describeOutcome } from "../../changes/replies.ts";
import { redo } from "../../changes/undo.ts";
import type { SlashHandler } from "../handler.ts";

export const run: SlashHandler = async (_input, { session, client, signal }) => {
  const outcome = await redo(await checkpointsOf(session), { client, signal });
  if (!outcome) return { reply: "There is nothing to redo." };
  const done = outcome.files.length > 0 ? "Restored the changes to:" : "No file needed restoring.";
  return { reply: describeOutcome(session, outcome, done, "") };
};
