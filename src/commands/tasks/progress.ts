import type { WatchOutput } from "../../generated/mcp/types.gen.ts";
import { describeStep } from "./steps.ts";
import { say } from "./terminal.ts";
import type { CallTool } from "./tools.ts";

/** Reads the steps that are ready, and gives the cursor after them. */
export async function readReady(
  call: CallTool,
  session_id: string,
  cursor?: string,
  onPage?: (page: WatchOutput) => void,
): Promise<string> {
  const page = await call("dsh_watch", { session_id, cursor, wait: false });
  onPage?.(page);
  return page.has_more ? readReady(call, session_id, page.cursor, onPage) : page.cursor;
}

/** Shows a session's steps on stderr, until the result is called. */
export function showProgress(call: CallTool, session_id: string, from: string | undefined) {
  let cursor = from;
  let isOver = false;
  /** What dsh says counts as progress once a call follows it. Otherwise it is the reply. */
  let remark: string | undefined;

  function show(page: WatchOutput): void {
    cursor = page.cursor;
    for (const step of page.steps) {
      const isRemark = step.kind === "assistant" && !step.subagent;
      if (remark && step.kind === "call") say(remark);
      remark = isRemark ? describeStep(step) : undefined;
      if (!isRemark && step.kind !== "user") say(describeStep(step));
    }
  }

  async function follow(): Promise<void> {
    while (!isOver) {
      const page = await call("dsh_watch", { session_id, cursor });
      if (!isOver) show(page);
    }
  }

  // The wait for the result reports a host that has gone.
  follow().catch(() => undefined);
  return (): Promise<unknown> => {
    isOver = true;
    return readReady(call, session_id, cursor, show);
  };
}
