import { submitPrompt } from "../../../core/slash/submit.ts";
import { hasCode } from "../../../support/errors.ts";
import { partsOf } from "../content.ts";
import { promptResponse } from "../prompt-response.ts";
import type { Handler } from "../route.ts";

const REQUEST_CANCELLED = -32800;

export const sessionPrompt: Handler<"session/prompt"> = async (
  { sessionId, prompt: blocks },
  connection,
  signal,
) => {
  const thread = connection.thread(sessionId);
  const { prompts } = thread.session;
  // Queued before any `await`, so that a cancel sent right after the prompt finds it.
  const prompt = submitPrompt(thread.session, connection, partsOf(blocks));
  signal.addEventListener("abort", () => {
    // A client that merely leaves does not stop a turn that others are watching.
    if (hasCode(signal.reason, REQUEST_CANCELLED)) prompts.takeBack(prompt.id);
  });
  return promptResponse(await prompt.outcome.finally(() => thread.drained()));
};
