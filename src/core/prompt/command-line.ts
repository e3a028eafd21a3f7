import { typedParts, wordsOf, type PromptPart } from "./parts.ts";
import { mentionOf, placeOf } from "./places.ts";

/** With a file's name after them, these would become a goal or a message. */
const TAKES_NO_TASK = /^\/(goal(\s+(pause|resume|clear))?|plan(\s+off)?)$/;

/** The line of a command that takes a task, with the files that the user named in it. Undefined if it has no task. */
export function lineWithMentions(parts: PromptPart[], cwd: string): string | undefined {
  if (TAKES_NO_TASK.test(wordsOf(parts))) return undefined;
  const pieces = typedParts(parts).flatMap((part) => {
    if (part.type === "text") return part.text;
    if (!("uri" in part && part.uri) || "description" in part) return [];
    return mentionOf(placeOf(part.uri), cwd, "name" in part ? part.name : undefined);
  });
  // Emacs drops the space before a mention.
  return pieces
    .reduce(
      (line, piece) => line + (piece.startsWith("@") && line.slice(-1).trim() ? " " : "") + piece,
    )
    .trim();
}
