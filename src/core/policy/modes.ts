import type { Dsh } from "../../dsh/dsh.ts";
import type { Choice } from "../../generated/events.gen.ts";
import { MODES, type ModeId } from "../../generated/modes.gen.ts";
import type { Choices } from "../../generated/stored/session-record.gen.ts";
import { BridgeError } from "../../support/errors.ts";

/** The part of a session's choices that makes up its mode. */
type ModeChoices = Pick<Choices, "permission" | "asksFirst" | "isPlanning">;

export interface Level {
  sandbox: string;
  approval: string;
}

const isModeId = (id: string): id is ModeId => Object.hasOwn(MODES, id);

/** The id of a mode of schemas/modes.yaml, or of a permission level that the user added to dsh. */
export function modeOf({ isPlanning, asksFirst, permission }: ModeChoices): string {
  if (isPlanning) return "plan";
  return asksFirst ? "ask" : permission;
}

/** What a person is shown for a mode, or for the sandbox that has the same id. */
export const modeName = (id: string): string => (isModeId(id) ? MODES[id].name : id);

/** dsh calls a mix that no level describes `custom`, and that could allow anything. */
export const levelOf = ({ permissions }: Dsh, name: string): Level =>
  permissions.names.includes(name)
    ? permissions.resolve(name)
    : { sandbox: name, approval: "unknown" };

export const sandboxOf = (dsh: Dsh, { isPlanning, permission }: ModeChoices): string =>
  isPlanning ? MODES.plan.sandbox : levelOf(dsh, permission).sandbox;

/** The row whose rules apply. A level that the user added follows the mode with the same sandbox. */
export const rulesOf = (dsh: Dsh, choices: ModeChoices): ModeId =>
  [modeOf(choices), sandboxOf(dsh, choices)].find(isModeId) ?? "workspace-write";

/** dsh's permission levels, the user's own included, with `ask` and `plan` where they can work. */
export async function availableModes(dsh: Dsh, preset: string): Promise<Choice[]> {
  const levels = dsh.permissions.names;
  const canPlan = (await dsh.presets.commands(preset)).some(({ name }) => name === "plan");
  const known = Object.entries(MODES)
    .filter(([, row]) => ("permission" in row ? levels.includes(row.permission) : canPlan))
    .map(([value, { name, summary }]) => ({ value, name, description: summary }));
  const added = levels.filter((level) => !isModeId(level));
  return [...known, ...added.map((value) => ({ value, name: value }))];
}

export async function checkMode(dsh: Dsh, preset: string, mode: string): Promise<void> {
  const available = (await availableModes(dsh, preset)).map(({ value }) => value);
  if (mode === "execute" || available.includes(mode)) return;
  throw new BridgeError(
    "permission_not_found",
    `The preset "${preset}" has no mode "${mode}". Pick one of: ${available.join(", ")}.`,
    { available },
  );
}

/** The choices that picking a mode changes. `execute` only leaves plan mode. */
export function changeForMode(mode: string): Partial<ModeChoices> {
  if (mode === "plan" || mode === "execute") return { isPlanning: mode === "plan" };
  const asksFirst = mode === "ask";
  return { isPlanning: false, asksFirst, permission: asksFirst ? MODES.ask.permission : mode };
}

export const withMode = (choices: Choices, mode: string): Choices => ({
  ...choices,
  ...changeForMode(mode),
});

const SANDBOXES = ["read-only", "workspace-write"];

/** Orders sandboxes from the narrowest. One that we do not know counts as full access. */
export const widthOf = (sandbox: string): number =>
  SANDBOXES.includes(sandbox) ? SANDBOXES.indexOf(sandbox) : SANDBOXES.length;
