import type { Handler } from "../route.ts";
import { sendAndWait } from "../waiting.ts";

export const sendMessage: Handler<"dsh_send_message"> = (input, call) =>
  call.caller.visitActive(input.session_id, async (session) => {
    const message = {
      text: input.message,
      steers: input.mode === "steer",
      effort: input.reasoning_effort,
    };
    const seconds = input.wait ? input.timeout_seconds : undefined;
    return (await sendAndWait(call, session, message, seconds)).result;
  });
