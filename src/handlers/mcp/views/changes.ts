import { relative, sep } from "node:path";
import { checkpointsOf } from "../../../core/changes/changes.ts";
import { kindOf } from "../../../core/changes/patch/files.ts";
import { review, type Review } from "../../../core/changes/review.ts";
import type { Turn } from "../../../core/feed/turn.ts";
import type { Session } from "../../../core/session/session.ts";
import type { ChangedFiles } from "../../../generated/mcp/types.gen.ts";
import { isWithin } from "../../../support/paths.ts";

const MOST_FILES = 200;

export async function changedFiles(session: Session, turns: Turn[]): Promise<ChangedFiles> {
  const numbers = turns.map(({ number }) => number);
  const { changes, damagedFile } = session.ledger;
  const hasNone = changes.checkpointsOf(numbers).length === 0 && !damagedFile;
  const found = hasNone
    ? { files: [], gaps: [], workspace: session.cwd }
    : await review(await checkpointsOf(session), numbers);
  return changedFilesView(found, turns);
}

export function changedFilesView(
  { files, gaps, workspace }: Omit<Review, "root">,
  turns: Turn[],
): ChangedFiles {
  const nameOf = (path: string) =>
    isWithin(workspace, path) ? relative(workspace, path).replaceAll(sep, "/") : path;
  return {
    files_changed: files.slice(0, MOST_FILES).map((file) => ({
      path: nameOf(file.path),
      change: kindOf(file),
      ...(file.from && { from: nameOf(file.from) }),
      ...(file.isUncertain && { uncertain: true }),
    })),
    files_changed_total: files.length,
    commands_run: turns.reduce((total, { opaqueCalls }) => total + opaqueCalls, 0),
    changes_note: gaps.join(" "),
  };
}
