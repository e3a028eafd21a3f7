import { relative } from "node:path";
import { isWithin } from "../../support/paths.ts";
import { diffContent } from "../acp/cards/diff.ts";
import { fenced, textContent, verbatim } from "../acp/markdown.ts";
import type { Mapping } from "../acp/session-view.ts";

/** The diffs get a card of their own, since Zed draws nothing else on one that holds a terminal. */
export const showCheckpoint: Mapping<"bridge/checkpoint"> = (checkpoint, view) => {
  const { callId, childId, files, excerpts = [], remark, gap } = checkpoint;
  if (gap) {
    view.send({
      sessionUpdate: "notice",
      severity: "warning",
      title: "Undo is incomplete",
      description: gap,
    });
  }
  if (!files) return;
  const { cwd } = view.options;
  const paths = [...new Set(excerpts.map(({ path }) => path))];
  const only = files === 1 ? paths[0] : undefined;
  const subject = only
    ? verbatim(isWithin(cwd, only) ? relative(cwd, only) : only)
    : `${files} ${files === 1 ? "file" : "files"}`;
  view.send({
    sessionUpdate: "tool_call",
    toolCallId: view.newCardId(`${callId}:changes`),
    title: `${childId ? "A subagent changed" : "Changed"} ${subject}`,
    kind: "edit",
    status: "completed",
    locations: paths.length > 0 ? paths.map((path) => ({ path })) : undefined,
    content: [
      ...excerpts.map(({ path, oldText = null, newText }) => diffContent(path, oldText, newText)),
      ...(remark ? [textContent(fenced(remark))] : []),
    ],
  });
};
