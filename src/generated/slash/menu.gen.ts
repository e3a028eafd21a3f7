// Generated from schemas/slash/ by `npm run generate`. Do not edit.

export const SLASH_MENU = [
  {
    extendsDsh: true,
    name: "compact",
    description: "Replace the older messages with a summary, to free context",
    input: { hint: "[what to keep]" },
  },
  {
    extendsDsh: false,
    name: "diff",
    description: "Show what the last prompt changed on disk, or the whole session",
    input: { hint: "[session]" },
  },
  {
    extendsDsh: false,
    name: "fork",
    description: "Copy this thread, whole or up to before an earlier prompt",
    input: { hint: "[number]" },
  },
  {
    extendsDsh: false,
    name: "init",
    description: "Write an AGENTS.md that tells the agent about this project",
    input: { hint: "[what to stress]" },
  },
  {
    extendsDsh: false,
    name: "jobs",
    description: "List the commands that are running, or stop one",
    input: { hint: "[stop <job> | stop all]" },
  },
  {
    extendsDsh: false,
    name: "keep",
    description: "Put back the protected files that the sandbox last took back",
  },
  {
    extendsDsh: false,
    name: "permission",
    description: "Show the modes, or switch to one",
    input: { hint: "[mode]" },
  },
  {
    extendsDsh: false,
    name: "redo",
    description: "Restore the files that /undo or /rewind took back",
  },
  {
    extendsDsh: false,
    name: "review",
    description: "Review the uncommitted changes, or the changes since a branch",
    input: { hint: "[branch or commit] [what to look for]" },
  },
  {
    extendsDsh: false,
    name: "rewind",
    description: "List the prompts, or take the files and the conversation back to before one",
    input: { hint: "[number]" },
  },
  {
    extendsDsh: false,
    name: "rules",
    description: "List what you have always allowed, or remove a rule",
    input: { hint: "[remove NUMBER | remove all]" },
  },
  {
    extendsDsh: false,
    name: "status",
    description:
      "Show the model, the mode, the folders, the context use, the cost and which dsh runs",
  },
  {
    extendsDsh: false,
    name: "undo",
    description: "Take back the files that the last prompt changed",
    input: { hint: "[all]" },
  },
];
