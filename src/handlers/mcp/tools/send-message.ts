import type { Handler } from "../route.ts";
import { sendAndWait, sendingOf } from "../waiting.ts";

export const sendMessage: Handler<"dsh_send_message"> = (input, call) =>
  call.caller.visitActive(input.session_id, (session) =>
    sendAndWait(call, session, input, {
      ...sendingOf(input),
      steers: input.mode === "steer",
      effort: input.reasoning_effort,
    }),
  );
