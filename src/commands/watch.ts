import type { WatchOptions } from "../generated/command-options.gen.ts";
import { BridgeError } from "../support/errors.ts";
import { describeStep } from "./tasks/steps.ts";
import { printable, say } from "./tasks/terminal.ts";
import { withTools, type CallTool } from "./tasks/tools.ts";

export const run = ({ session, follow, json, settings }: WatchOptions): Promise<number> =>
  withTools(settings, async (call) => {
    const session_id = session ?? (await latestSession(call));
    for (let cursor: string | undefined; ;) {
      const page = await call("dsh_watch", { session_id, cursor });
      for (const step of page.steps) {
        console.log(json ? JSON.stringify(step) : printable(describeStep(step)));
      }
      if (!page.running && !page.has_more && !follow) return 0;
      cursor = page.cursor;
    }
  });

async function latestSession(call: CallTool): Promise<string> {
  const { sessions } = await call("dsh_list_sessions", { limit: 50 });
  const chosen = sessions.find(({ running }) => running) ?? sessions[0];
  if (!chosen) {
    throw new BridgeError("session_not_found", "There is no session to watch. Start one first.");
  }
  say(`Watching ${chosen.session_id}${chosen.title ? `, "${chosen.title}"` : ""}`);
  return chosen.session_id;
}
