// What the user and the model are told when the sandbox steps in.
import { dirname, relative } from "node:path";
import type { TakenBack } from "../../dsh/sandbox/baseline.ts";
import type { Denial } from "../../dsh/sandbox/denials.ts";
import type { BridgeDiffsData, BridgeNoticeData } from "../../generated/events.gen.ts";
import { isWithin } from "../../support/paths.ts";
import { oneLine } from "../../support/text.ts";

const MOST_NAMED = 5;
const MOST_DIFFS = 20;

export const KEYS_EXPOSED =
  "On Windows, the sandbox cannot keep commands from reading dsh's stored key or the HTTP token. To avoid this question, run `dsh-bridge logout` and set DEEPSEEK_API_KEY instead.";

function listed(paths: string[], root: string): string {
  const names = paths
    .slice(0, MOST_NAMED)
    .map((path) => oneLine(isWithin(root, path) ? relative(root, path) : path, 300));
  return (
    names.join(", ") + (paths.length > MOST_NAMED ? ` and ${paths.length - MOST_NAMED} more` : "")
  );
}

export const protectedWarning = (paths: string[], root: string): string =>
  `Git, an editor or another agent can run what is in ${listed(paths, root)}, outside the sandbox.`;

export function denialForUser(
  { paths, protectedPaths, hasGitGoneOn }: Denial,
  root: string,
): string {
  if (paths.length === 0) return "It tried to write where it may not.";
  const names = listed(paths, root);
  if (hasGitGoneOn) return `Git went on without updating ${names}, which needs your approval.`;
  return protectedPaths.length > 0
    ? `It may not change ${names} without your approval.`
    : `It may not write to ${names}.`;
}

export function denialForModel(
  { paths, protectedPaths, folders, hasGitGoneOn }: Denial,
  root: string,
): string {
  if (hasGitGoneOn) {
    return `[sandbox: git could not update ${listed(paths, root)}, and went on without. These now differ from HEAD, so do not commit them by mistake. To finish, run git restore on them with sandbox_permissions.]`;
  }
  if (protectedPaths.length > 0) {
    return `[sandbox: the command could not change ${listed(protectedPaths, root)}, which is protected. If the change is needed, use the write or edit tool, so that the user can approve it.]`;
  }
  const remedy =
    folders.length > 0
      ? ` If it must, run the same command again with sandbox_permissions: the user is then asked for ${listed(folders, "")} alone.`
      : "";
  return `[sandbox: the command could not write ${paths.length > 0 ? `to ${listed(paths, root)}` : "outside the workspace"}.${remedy}]`;
}

/** A calling agent cannot use /keep, so it is told where the copies are. */
export function takenBackForUser(
  changes: TakenBack[],
  root: string,
  canKeep: boolean,
): BridgeNoticeData {
  const undone = changes.filter(({ failure }) => !failure);
  const sentences = changes.flatMap(({ path, failure }) =>
    failure
      ? `${listed([path], root)} changed and could not be taken back (${failure}). Check it before you use git or reopen the project.`
      : [],
  );
  if (undone.length > 0) {
    const names = listed(
      undone.map(({ path }) => path),
      root,
    );
    const copy = undone.find((change) => change.copy)?.copy;
    const remedy = canKeep
      ? " If you want it, type /keep."
      : copy
        ? ` A copy is in ${dirname(copy)}.`
        : "";
    sentences.push(
      `${names} changed while a command ran. Such files can run code outside the sandbox, so the change was taken back.${remedy}`,
    );
  }
  return { title: "A protected file changed", description: sentences.join(" ") };
}

export const takenBackForModel = (changes: TakenBack[], root: string): string =>
  `[sandbox: the change to ${listed(
    changes.map(({ path }) => path),
    root,
  )} was taken back, since such files are protected. If it is needed, use the write or edit tool, so that the user can approve it.]`;

/** The changes as they were attempted. */
export function diffsOf(changes: TakenBack[]): BridgeDiffsData["diffs"] {
  const textOf = (version: TakenBack["before"]) => {
    if (!version) return null;
    if (version.type === "link") return `(a link to ${version.content.toString()})`;
    return version.type === "other" || version.content.includes(0)
      ? "(not a text file)"
      : version.content.toString();
  };
  return changes
    .slice(0, MOST_DIFFS)
    .map(({ path, before, after }) => ({ path, before: textOf(before), after: textOf(after) }));
}
