import type { Dsh } from "../../dsh/dsh.ts";
import type { ToolCall, Verdict } from "../../dsh/agent/owner.ts";
import type { Choice } from "../../generated/events.gen.ts";
import { toolSpec } from "../../generated/mappings/tools.gen.ts";
import { BridgeError } from "../../support/errors.ts";
import type { Choices } from "../session/choices.ts";
import { accessOf } from "./tools.ts";

const MODES: Choice[] = [
  { value: "read-only", name: "Read only", description: "Changes no file unless you approve it." },
  {
    value: "ask",
    name: "Ask first",
    description: "You approve each edit and command before it runs.",
  },
  {
    value: "workspace-write",
    name: "Write in workspace",
    description: "Edits the project freely, and asks to go beyond it.",
  },
  { value: "danger-full-access", name: "Full access", description: "No sandbox and no approvals." },
  { value: "plan", name: "Plan", description: "Explores and proposes a plan. Changes no file." },
];

export function modeOf({ isPlanning, asksFirst, permission }: Choices): string {
  if (isPlanning) return "plan";
  return asksFirst ? "ask" : permission;
}

/** dsh's permission levels, the user's own included, with `ask` and `plan` where they can work. */
export async function availableModes(dsh: Dsh, preset: string): Promise<Choice[]> {
  const values = new Set(dsh.permissions.names);
  if (values.has("workspace-write")) values.add("ask");
  if ((await dsh.presets.commands(preset)).some(({ name }) => name === "plan")) values.add("plan");
  const known = MODES.filter(({ value }) => values.delete(value));
  return [...known, ...[...values].map((value) => ({ value, name: value }))];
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

/** The choices that picking a mode changes. */
export function changeForMode(mode: string): Partial<Choices> {
  if (mode === "plan" || mode === "execute") return { isPlanning: mode === "plan" };
  const asksFirst = mode === "ask";
  return { isPlanning: false, asksFirst, permission: asksFirst ? "workspace-write" : mode };
}

export const withMode = (choices: Choices, mode: string): Choices => ({
  ...choices,
  ...changeForMode(mode),
});

/** What a mode adds to dsh's sandbox, which cannot see what a tool from an MCP server does. */
export function reviewCall(choices: Choices, call: ToolCall, isSubagent: boolean): Verdict {
  const { effect } = toolSpec(call.name);
  const mode = modeOf(choices);
  if (effect === "none") return { kind: "allow" };
  if (mode === "plan" && (effect === "edit" || accessOf(call))) {
    return {
      kind: "deny",
      reason: "Plan mode allows no changes. Present the plan with exit_plan_mode first.",
    };
  }
  const isUnconfined = effect === "unknown" && (mode === "plan" || mode === "read-only");
  if (mode !== "ask" && !isUnconfined) return { kind: "allow" };
  if (isSubagent) {
    return {
      kind: "deny",
      reason:
        "This needs the user's approval, which a subagent cannot ask for. Tell the parent agent what to do instead.",
    };
  }
  return isUnconfined
    ? { kind: "ask", reason: "This tool runs outside the sandbox." }
    : { kind: "ask" };
}
