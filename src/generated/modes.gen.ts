// Generated from schemas/modes.yaml by `npm run generate`. Do not edit.

export type ModeId = "read-only" | "ask" | "workspace-write" | "danger-full-access" | "plan";

export const MODES = {
  "read-only": {
    name: "Read only",
    summary: "Changes no file unless you approve it.",
    permission: "read-only",
    sandbox: "read-only",
    calls: { edit: "allow", command: "allow", unknown: "ask" },
    widerAccess: "ask",
  },
  ask: {
    name: "Ask first",
    summary: "You approve each edit and command before it runs.",
    permission: "workspace-write",
    sandbox: "workspace-write",
    calls: { edit: "ask", command: "ask", unknown: "ask" },
    widerAccess: "ask",
  },
  "workspace-write": {
    name: "Write in workspace",
    summary: "Edits the project freely, and asks to go beyond it.",
    permission: "workspace-write",
    sandbox: "workspace-write",
    calls: { edit: "allow", command: "allow", unknown: "allow" },
    widerAccess: "ask",
  },
  "danger-full-access": {
    name: "Full access",
    summary: "No sandbox and no approvals.",
    permission: "danger-full-access",
    sandbox: "danger-full-access",
    calls: { edit: "allow", command: "allow", unknown: "allow" },
    widerAccess: "ask",
  },
  plan: {
    name: "Plan",
    summary: "Explores and proposes a plan. Changes no file.",
    sandbox: "read-only",
    calls: { edit: "refuse", command: "allow", unknown: "ask" },
    widerAccess: "refuse",
    refusal: "Plan mode allows no changes. Present the plan with exit_plan_mode first.",
  },
} as const;
