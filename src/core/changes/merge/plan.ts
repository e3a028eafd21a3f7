import { readdirSync, realpathSync, type Stats } from "node:fs";
import { dirname, join } from "node:path";
import type { FileChange, FileVersion } from "../../../generated/events.gen.ts";
import { pace } from "../../../support/slices.ts";
import type { Copies } from "../store/copies.ts";
import {
  contentOf,
  hashOf,
  hasSameContent,
  isFolder,
  isLink,
  isSameVersion,
  statsOf,
  versionOf,
} from "../store/version.ts";
import { chainsOf, mergeChange, NO_COPY } from "./merge.ts";

export interface Obstacle {
  path: string;
  reason: string;
}

/** What to make of one path. `before` is what is there now. */
export interface Step extends FileChange {
  stats: Stats | undefined;
  /** A file to take the content from, where the store has no copy. */
  source?: string;
}

export interface Plan {
  steps: Step[];
  conflicts: Obstacle[];
}

/**
 * Merges changes with what is on disk now, and writes nothing there. What a step would replace is
 * copied first. `sourceOf` names a file that may still hold a path's new content.
 */
export async function planChanges(
  copies: Copies,
  changes: FileChange[],
  sourceOf?: (path: string) => string,
): Promise<Plan> {
  const steps = new Map<string, Step>();
  const conflicts: Obstacle[] = [];
  for (const [path, chain] of chainsOf(changes)) {
    const step = await planPath(copies, path, chain, sourceOf?.(path));
    if ("reason" in step) conflicts.push(step);
    else if (!isSameVersion(step.before, step.after)) steps.set(path, step);
    await pace();
  }
  for (const step of steps.values()) {
    const reason = obstacleAround(step, steps);
    if (reason) conflicts.push({ path: step.path, reason });
    await pace();
  }
  return { steps: [...steps.values()], conflicts };
}

async function planPath(
  copies: Copies,
  path: string,
  chain: FileChange[],
  source: string | undefined,
): Promise<Step | Obstacle> {
  const { stats, bytes, version: before } = look(path);
  if (bytes && chain.length > 0) await copies.keep(bytes, before!.hash);
  let after = before;
  for (const change of chain) {
    const merged = await mergeChange(copies, after, change);
    if ("reason" in merged) return { path, reason: merged.reason };
    after = merged.version;
  }
  const step = { path, before, after, stats };
  if (hasSameContent(before, after)) return step;
  if (before && !isFolder(before) && !bytes) return { path, reason: NO_COPY };
  if (!after || isFolder(after) || (await copies.read(after.hash))) return step;
  const isThere = source && !isLink(after) && hasSameContent(look(source).version, after);
  return isThere ? { ...step, source } : { path, reason: NO_COPY };
}

function look(path: string): { stats?: Stats; bytes?: Buffer; version?: FileVersion } {
  const stats = statsOf(path);
  // What is reached through a link, or by a name in another case, is not at this path.
  if (!stats || !isReal(isLink(stats) ? dirname(path) : path)) return {};
  const bytes = contentOf(path, stats);
  return { stats, bytes, version: versionOf(stats, bytes && hashOf(bytes)) };
}

const isReal = (path: string) => realpathSync.native(path) === path;

function obstacleAround(step: Step, steps: Map<string, Step>): string | undefined {
  const { path, before, after } = step;
  if (!after) return undefined;
  if (isFolder(before) && !isFolder(after) && !willBeEmpty(path, steps)) {
    return "a folder with other files is in its place";
  }
  for (let folder = dirname(path); ; folder = dirname(folder)) {
    const planned = steps.get(folder);
    const now = planned ? planned.after : statsOf(folder);
    if (!now && folder !== dirname(folder)) continue;
    const isFine = isFolder(now) && (planned || isReal(folder));
    return isFine ? undefined : `${folder} is no longer a folder`;
  }
}

function willBeEmpty(folder: string, steps: Map<string, Step>): boolean {
  return readdirSync(folder).every((name) => {
    const step = steps.get(join(folder, name));
    return step && !step.after && (!isFolder(step.before) || willBeEmpty(step.path, steps));
  });
}
