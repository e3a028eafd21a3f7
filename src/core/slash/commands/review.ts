import type { SlashHandler } from "../handler.ts";

const UNCOMMITTED =
  "review the uncommitted changes: `git diff HEAD`, and the untracked files that `git status --short` lists";

const NAMED = `If the first word after /review names a branch or a commit (check with \`git rev-parse --verify\`), review all that has changed since the merge base of that and HEAD, uncommitted changes included. Otherwise ${UNCOMMITTED}. The other words say what to look at or for.`;

const METHOD = `Read enough of the surrounding code and its callers to judge each change. Look for wrong behaviour, lost data, security holes, broken callers and missing tests. Report only faults that these changes bring and that you have checked; skip matters of taste.

List them with the most serious first. For each give the file and line, the input or situation in which it goes wrong, and a fix. If you find none, or nothing has changed, say so. Do not change any file.`;

/** The model runs git itself, so that it runs in the session's sandbox. */
export const run: SlashHandler = (input) => ({
  instructions: `The user ran /review. ${input ? NAMED : `Please ${UNCOMMITTED}.`}\n\n${METHOD}`,
});
