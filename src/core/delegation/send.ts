import { BridgeError } from "../../support/errors.ts";
import type { Client, PromptPart } from "../run/client.ts";
import type { Session } from "../session/session.ts";
import { submitPrompt } from "../slash/submit.ts";
import type { Caller } from "./caller.ts";
import type { WaitTarget } from "./wait.ts";

export interface Sending {
  text: string;
  /** Joins the running turn, if there is one. */
  steers?: boolean;
  /** For this message alone. */
  effort?: string;
}

export async function send(
  caller: Caller,
  session: Session,
  { text, steers, effort }: Sending,
): Promise<Required<WaitTarget>> {
  const { prompts } = session;
  const parts: PromptPart[] = [{ type: "text", text }];
  session.checkCeiling(caller, text);
  const model = effort ? { ...session.settings.choices.model, reasoningEffort: effort } : undefined;
  if (model) await caller.bridge.models.checkEffort(model, model.reasoningEffort);
  if (model && session.isRunning && !steers) {
    throw new BridgeError(
      "session_busy",
      "reasoning_effort cannot be queued behind a running turn. Wait for it, steer, or leave the effort out.",
    );
  }

  const since = session.ledger.lastSeq;
  const steeredId = steers ? await prompts.steer(caller, parts, model) : undefined;
  caller.own(session);
  if (steeredId) return { since, requestId: steeredId };
  const isFirst = !session.isRunning;
  const prompt = submitPrompt(session, caller, parts, { model });
  // A lock held elsewhere, or a folder that has gone, is then an error of this call.
  if (isFirst) await prompt.delivered();
  return { since, requestId: prompt.id };
}

const isDelegated = ({ client }: { client: Client | undefined }): boolean =>
  client?.protocol === "mcp";

/** Drops and stops what callers began. What a person began, in an editor or in dsh's page, goes on. */
export async function stopDelegated({
  prompts,
  runs,
}: Session): Promise<{ stopped: boolean; cleared: number }> {
  const cleared = prompts.waiting.filter(isDelegated).length;
  const run = runs.current;
  const running = run ?? prompts.active;
  const stopped = running !== undefined && isDelegated(running);
  prompts.withdraw(isDelegated);
  if (stopped) await Promise.all([prompts.stop(), run?.ended]);
  return { stopped, cleared };
}
