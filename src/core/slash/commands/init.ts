import type { SlashHandler } from "../handler.ts";

const INSTRUCTIONS = `The user ran /init. Write AGENTS.md in the project's root folder. It is given to a coding agent at the start of every session, so it should hold what a capable newcomer would otherwise get wrong or take long to find.

First read the README, the build and CI files, a sample of the code, and any instructions for other agents, such as CLAUDE.md, .cursor/rules or .github/copilot-instructions.md. Then cover:
- the exact commands to build, lint and test, including how to run one test;
- how the main parts fit together, where that takes several files to see;
- conventions and traps that are particular to this project.

State only what you found. Leave out general advice and lists of files, and aim for under 60 lines. If AGENTS.md exists, keep what is still true and edit the rest. Any words after /init say what to stress.`;

export const run: SlashHandler = () => ({ instructions: INSTRUCTIONS });
