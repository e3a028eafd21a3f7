// dsh diffs each file that it changes, for its log, in a time that grows with the square of the
// changed lines. Rewriting a file of a megabyte would stop every session in the process for minutes.
import { changedLines, isQuickToDiff } from "../../support/diff/unified-diff.ts";
import { clip } from "../../support/text.ts";
import type { DshContext } from "../api/context.ts";
import { fileWriteOf } from "../api/events.ts";
import type { Members } from "../agent/members.ts";
import { wrap } from "../api/wrap.ts";
import type { Present } from "./types.ts";

const DIFFING_TOOLS = ["edit", "write"];
/** dsh copies, checks and compresses what it logs in one step, and no card shows more than this. */
const LONGEST_SIDE = 250 * 1024;

const shortened = (text: string): string =>
  text.length <= LONGEST_SIDE
    ? text
    : `${clip(text, LONGEST_SIDE)}\n[${text.length - LONGEST_SIDE} more characters not shown]\n`;

/** Past the bound, an edit is logged as one change, from its first changed line to its last. */
export function installBoundedDiffs(ctx: DshContext, members: Members): void {
  wrap(ctx, "tools.createSuccessResult", (make) => (execution, tool, value) => {
    const present = tool.output.presentationMeta;
    if (!present || !DIFFING_TOOLS.includes(tool.name) || !members.get(execution.agent?.id)) {
      return make(execution, tool, value);
    }
    const output = { ...tool.output, presentationMeta: bounded(present) };
    return make(execution, { ...tool, output }, value);
  });
}

const bounded =
  (present: Present): Present =>
  (args, value) => {
    const write = fileWriteOf(value);
    if (!write || write.before === null) return present(args, value);
    // dsh's hunks have no line numbers, so the rest of the file makes no difference to them.
    const [before, after] = changedLines(write.before, write.after);
    if (isQuickToDiff(before, after)) return present(args, { ...value, before, after });
    return {
      ...present(args, { ...value, before: "", after: "" }),
      diffs: [{ path: write.path, oldText: shortened(before), newText: shortened(after) }],
    };
  };
