import { chooseModel } from "../../../core/delegation/offer.ts";
import { BridgeError } from "../../../support/errors.ts";
import type { Handler } from "../route.ts";
import { modelChoice } from "../views/session.ts";

export const setModel: Handler<"dsh_set_model"> = (
  { session_id, model, provider, reasoning_effort: effort },
  { caller },
) =>
  caller.act(session_id, async ({ settings }) => {
    if (model === undefined && effort === undefined) {
      throw new BridgeError("invalid_params", "Give model, reasoning_effort or both.");
    }
    const previous = settings.choices.model;
    const selected = await chooseModel(caller, { model, provider, effort }, previous);
    await settings.setModel(selected);
    return {
      session_id,
      previous: await modelChoice(caller, previous),
      selected: await modelChoice(caller, selected),
    };
  });
