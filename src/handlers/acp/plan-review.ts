// A plan's approval also picks the mode in which the work goes on.
import { modeOf } from "../../core/policy/modes.ts";
import type { Session } from "../../core/session/session.ts";
import type { Choice } from "../../generated/events.gen.ts";

/** The mode that the session had before planning comes first. Read-only is offered only then. */
export async function modesAfterPlan({ settings }: Session): Promise<Choice[]> {
  const earlier = modeOf({ ...settings.choices, isPlanning: false });
  const { choices } = (await settings.pickers()).mode;
  return [
    ...choices.filter(({ value }) => value === earlier),
    ...choices.filter(({ value }) => ![earlier, "plan", "read-only"].includes(value)),
  ];
}

/** dsh leaves plan mode by itself, and so returns to the first of `modes`. Anything else that was not offered is ignored. */
export async function goOnIn(
  { settings }: Session,
  modes: Choice[],
  picked: unknown,
): Promise<void> {
  const mode = modes.slice(1).find(({ value }) => value === picked);
  if (mode) await settings.setMode(mode.value);
}
