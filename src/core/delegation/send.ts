import type { ModelSelection } from "../../generated/events.gen.ts";
import { BridgeError } from "../../support/errors.ts";
import { modelKey } from "../models/model-names.ts";
import type { PromptPart } from "../prompt/parts.ts";
import type { Session } from "../session/session.ts";
import { submitPrompt } from "../slash/submit.ts";
import { Budget, type Limits } from "../tasks/budget.ts";
import type { Prepared, Terms } from "../tasks/task.ts";
import { holdTo } from "../tasks/tasks.ts";
import { attach } from "./attachments.ts";
import type { Caller } from "./caller.ts";
import { readyCopy } from "./isolated.ts";
import { askForFolders } from "./project.ts";

export interface Sending {
  text: string;
  files?: string[];
  /** Joins the running turn, if there is one. */
  steers?: boolean;
  /** For this message alone. */
  effort?: string;
  budget?: Limits;
  verify?: Terms["verify"];
  outputSchema?: Record<string, unknown>;
}

/** Reads and checks all that comes with a message, which needs no session yet. */
export async function prepare(
  caller: Caller,
  { text, files = [], budget = {}, verify, outputSchema: schema }: Sending,
  workspace: string,
  model: ModelSelection,
): Promise<Prepared> {
  const outputSchema =
    schema && new (await import("../tasks/output-schema.ts")).OutputSchema(schema);
  const terms = {
    budget: new Budget(budget, caller.settings, modelKey(model)),
    verify,
    outputSchema,
  };
  const parts: PromptPart[] = [{ type: "text", text }, ...(await attach(files, workspace))];
  if (outputSchema) parts.push({ type: "instructions", text: outputSchema.instructions });
  return { parts, terms };
}

/** Gives the message's id, and the `seq` after which its turn begins. */
export async function send(
  caller: Caller,
  session: Session,
  message: Sending,
  prepared?: Prepared,
): Promise<{ since: number; requestId: string }> {
  const { text, steers, effort } = message;
  const chosen = session.settings.choices.model;
  await askForFolders(caller, session.writableFolders, session.settings.choices.permission);
  session.checkCeiling(caller, text);
  const model = effort ? { ...chosen, reasoningEffort: effort } : undefined;
  if (model) await caller.bridge.models.checkEffort(model, model.reasoningEffort);
  if (model && session.isRunning && !steers) {
    throw new BridgeError(
      "session_busy",
      "reasoning_effort cannot be queued behind a running turn. Wait for it, steer, or leave the effort out.",
    );
  }
  if (steers && (message.verify || message.budget || message.outputSchema)) {
    throw new BridgeError(
      "invalid_params",
      "A steered message joins work that has its own verify, budget and output_schema. Leave those out, or use the mode queue.",
    );
  }

  const copy = await readyCopy(caller, session);
  const given = prepared ?? (await prepare(caller, message, session.cwd, chosen));
  const { parts, terms } = copy?.adapt(given) ?? given;
  caller.notices.listenTo(session);
  const since = session.ledger.lastSeq;
  const steeredId = steers ? await session.prompts.steer(caller, parts, model) : undefined;
  caller.own(session);
  let requestId = steeredId;
  if (requestId === undefined) {
    const isFirst = !session.isRunning;
    const prompt = submitPrompt(session, caller, parts, { model, env: copy?.env });
    holdTo(session, prompt, terms);
    // A lock held elsewhere, or a folder that has gone, is then an error of this call.
    if (isFirst) await prompt.delivered();
    requestId = prompt.id;
  }
  caller.uncollected.add(session.id, requestId);
  return { since, requestId };
}
