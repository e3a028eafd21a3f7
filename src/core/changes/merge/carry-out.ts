import { randomUUID } from "node:crypto";
import {
  chmodSync,
  lchownSync,
  mkdirSync,
  readdirSync,
  rmdirSync,
  rmSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
  type Stats,
} from "node:fs";
import { copyFile, rename } from "node:fs/promises";
import { dirname, join } from "node:path";
import { messageOf } from "../../../support/errors.ts";
import { logFailure } from "../../../support/log.ts";
import { pace } from "../../../support/slices.ts";
import type { Copies } from "../store/copies.ts";
import { hasSameContent, isFile, isFolder, isLink, statsOf } from "../store/version.ts";
import { NO_COPY } from "./merge.ts";
import type { Obstacle, Step } from "./plan.ts";

const PERMISSIONS = 0o7777;
const OWNER_MAY_DO_ALL = 0o700;

/** Takes every step. If one fails, it takes back those before, and gives the obstacle. */
export async function carryOut(copies: Copies, steps: Step[]): Promise<Obstacle | undefined> {
  const touched = new Set<Step>();
  const obstacle = await takeAll(copies, steps, touched);
  if (!obstacle) return undefined;
  const back = [...touched].map(({ path, before }): Step => {
    const stats = statsOf(path);
    return { path, before: stats && { mode: stats.mode }, after: before, stats };
  });
  const stuck = await takeAll(copies, back, new Set());
  if (stuck) logFailure(`restoring ${stuck.path}`)(stuck.reason);
  const remark = stuck ? `. Putting the other files back then failed at ${stuck.path}` : "";
  return { ...obstacle, reason: obstacle.reason + remark };
}

async function takeAll(copies: Copies, steps: Step[], touched: Set<Step>) {
  const downwards = steps.toSorted((a, b) => a.path.length - b.path.length);
  const upwards = downwards.toReversed();
  const passes: [Step[], (step: Step) => void | Promise<void>][] = [
    [downwards.filter(({ before }) => isFolder(before)), unlockFolder],
    [upwards.filter(isCleared), clear],
    [downwards.filter(({ after }) => after), (step) => place(copies, step)],
    [upwards.filter(({ after }) => isFolder(after)), setMode],
  ];
  for (const [some, take] of passes) {
    for (const step of some) {
      try {
        if (!touched.has(step)) checkUnchanged(step);
        await take(step);
        touched.add(step);
        await pace();
      } catch (error) {
        return { path: step.path, reason: messageOf(error) };
      }
    }
  }
  return undefined;
}

function checkUnchanged({ path, stats }: Step): void {
  const now = statsOf(path);
  if (isFolder(now) && (!stats || isFolder(stats))) return;
  if (now?.mtimeMs !== stats?.mtimeMs || now?.size !== stats?.size) {
    throw new Error("it is being changed right now");
  }
}

const isCleared = ({ before, after }: Step) =>
  before !== undefined && (!after || isFolder(before) !== isFolder(after));

const unlockFolder = ({ path, before }: Step) =>
  chmodSync(path, (before!.mode & PERMISSIONS) | OWNER_MAY_DO_ALL);

const setMode = ({ path, after }: Step) => chmodSync(path, after!.mode & PERMISSIONS);

function clear({ path, before }: Step): void {
  if (!isFolder(before)) return unlinkSync(path);
  // A folder stays if it holds files of the user's, or ignored ones.
  if (readdirSync(path).length === 0) rmdirSync(path);
}

async function place(copies: Copies, step: Step): Promise<void> {
  const { path, before, after, stats, source } = step;
  mkdirSync(isFolder(after) ? path : dirname(path), { recursive: true });
  if (isFolder(after)) return;
  if (hasSameContent(before, after)) return isLink(after) ? undefined : setMode(step);

  const bytes = source ? undefined : await copies.read(after!.hash);
  if (!source && !bytes) throw new Error(NO_COPY);
  // Only the very file that was changed through its hard links is changed through them again.
  if (bytes && isFile(after) && isFile(stats) && after!.inode === stats!.ino) {
    writeFileSync(path, bytes);
    return setMode(step);
  }
  const staged = join(dirname(path), `.dsh-bridge.${randomUUID()}.tmp`);
  try {
    if (source) await copyFile(source, staged);
    else if (isLink(after)) symlinkSync(bytes!, staged);
    else writeFileSync(staged, bytes!, { mode: 0o600, flag: "wx" });
    if (stats) keepOwner(staged, stats);
    if (isFile(after)) setMode({ ...step, path: staged });
    await rename(staged, path);
  } catch (error) {
    rmSync(staged, { force: true });
    throw error;
  }
}

function keepOwner(path: string, { uid, gid }: Stats): void {
  try {
    lchownSync(path, uid, gid);
  } catch {
    // Only root may give a file away.
  }
}
