// Generated from schemas/slash/ by `npm run generate`. Do not edit.

export const SLASH_MENU = [
  {
    name: "init",
    description: "Write an AGENTS.md that tells the agent about this project",
    input: { hint: "[what to stress]" },
  },
  {
    name: "review",
    description: "Review the uncommitted changes, or the changes since a branch",
    input: { hint: "[branch or commit] [what to look for]" },
  },
];
