// What the slash commands tell the user, in Markdown.
import { codeSpan } from "../../support/markdown.ts";
import { resolveLinksSync, shortPath } from "../../support/paths.ts";
import type { Session } from "../session/session.ts";
import type { Obstacle } from "./merge/plan.ts";
import { MAYBE_ANOTHERS, type Outcome } from "./undo.ts";

const MOST_LISTED = 30;

/** A file name may hold line breaks, which would end a code span. */
export const literal = (text: string): string => codeSpan(text.replace(/[\r\n]/g, " "));

export function bullets(items: string[]): string {
  const more = items.length > MOST_LISTED ? [`and ${items.length - MOST_LISTED} more`] : [];
  return [...items.slice(0, MOST_LISTED), ...more].map((item) => `- ${item}`).join("\n");
}

/** `done` says what happened, and `next` what the user can do now. A conflict is thrown. */
export function describeOutcome(
  session: Session,
  outcome: Outcome,
  done: string,
  next: string,
): string {
  const root = resolveLinksSync(session.cwd);
  const name = (path: string) => literal(shortPath(root, path));
  const explain = (some: Obstacle[]) =>
    bullets(some.map(({ path, reason }) => `${name(path)}: ${reason}`));
  const { files, conflicts, left } = outcome;
  if (conflicts.length > 0) {
    const remedy = "Save or take back your own changes there, and try again.";
    throw new Error(
      `Nothing was changed, because of these files:\n\n${explain(conflicts)}\n\n${remedy}`,
    );
  }
  const hasDoubts = left.some(({ reason }) => reason === MAYBE_ANOTHERS);
  return [
    done,
    bullets(files.map(name)),
    left.length > 0 && `Left as it is:\n\n${explain(left)}`,
    hasDoubts && "To take those back too, run `/redo` and then `/undo all`.",
    next,
  ]
    .filter(Boolean)
    .join("\n\n");
}
