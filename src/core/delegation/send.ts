import { BridgeError } from "../../support/errors.ts";
import type { PromptPart } from "../run/client.ts";
import type { Prompt } from "../run/prompts.ts";
import type { Session } from "../session/session.ts";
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
  session.vet(caller, text);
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
  const prompt = prompts.submit(caller, parts, model);
  // A lock held elsewhere, or a folder that has gone, is then an error of this call.
  if (isFirst) await prompts.delivered(prompt);
  return { since, requestId: prompt.id };
}

const isDelegated = ({ client }: Prompt): boolean => client.protocol === "mcp";

/** Drops and stops what callers began. What a person began, in an editor or in dsh's page, goes on. */
export async function stopDelegated({
  prompts,
  isRunning,
}: Session): Promise<{ stopped: boolean; cleared: number }> {
  const { active, waiting, contributors, isPagesAlone } = prompts;
  const cleared = waiting.filter(isDelegated).length;
  const author = active?.client ?? contributors[0];
  const stopped = isRunning && !isPagesAlone && author?.protocol === "mcp";
  prompts.withdraw(isDelegated);
  if (stopped) await Promise.allSettled([prompts.stop(), active?.outcome]);
  return { stopped, cleared };
}
