// Generated from schemas/slash/ by `npm run generate`. Do not edit.

export const SLASH_MENU = [
  {
    name: "diff",
    description: "Show what the last prompt changed on disk, or the whole session",
    input: { hint: "[session]" },
  },
  {
    name: "fork",
    description: "Copy this thread, whole or up to before an earlier prompt",
    input: { hint: "[number]" },
  },
  {
    name: "init",
    description: "Write an AGENTS.md that tells the agent about this project",
    input: { hint: "[what to stress]" },
  },
  { name: "keep", description: "Put back the protected files that the sandbox last took back" },
  { name: "redo", description: "Restore the files that /undo or /rewind took back" },
  {
    name: "review",
    description: "Review the uncommitted changes, or the changes since a branch",
    input: { hint: "[branch or commit] [what to look for]" },
  },
  {
    name: "rewind",
    description: "List the prompts, or take the files and the conversation back to before one",
    input: { hint: "[number]" },
  },
  {
    name: "rules",
    description: "List what you have always allowed, or remove a rule",
    input: { hint: "[remove NUMBER | remove all]" },
  },
  {
    name: "undo",
    description: "Take back the files that the last prompt changed",
    input: { hint: "[all]" },
  },
];
