import { commandOf } from "../../../core/prompt/parts.ts";
import { submitPrompt } from "../../../core/slash/submit.ts";
import { SLASH_ROUTES } from "../../../generated/slash/routes.gen.ts";
import { messageOf } from "../../../support/errors.ts";
import { partsOf } from "../content.ts";
import { promptResponse } from "../prompt-response.ts";
import type { Handler } from "../route.ts";

export const sessionSteering: Handler<"_session/steering"> = async (
  { sessionId, prompt, _meta },
  connection,
) => {
  const { session, view } = connection.thread(sessionId);
  const parts = partsOf(prompt);
  // Steered into a turn, a command would reach the model as mere text.
  const isCommand = SLASH_ROUTES.has(commandOf(parts)?.name ?? "");
  if (!isCommand && (await session.prompts.steer(connection, parts))) {
    return { outcome: "injected" };
  }
  if (_meta?.steering?.idleBehavior === "promptRequired") {
    return { outcome: "promptRequired", reason: "noRunningTurn" };
  }

  // No response will carry this turn's failure.
  submitPrompt(session, connection, parts)
    .outcome.then(promptResponse)
    .catch((error: unknown) => {
      view.send({
        sessionUpdate: "notice",
        severity: "error",
        title: "The turn failed",
        description: messageOf(error),
      });
    });
  return { outcome: "startedNewTurn" };
};
