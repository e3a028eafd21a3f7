import { join, relative } from "node:path";
import { protectedTest } from "../../dsh/sandbox/protected.ts";
import type { FileChange } from "../../generated/events.gen.ts";
import { isWithin, resolveLinksSync, shortPath } from "../../support/paths.ts";
import { repeatInSlices } from "../../support/slices.ts";
import type { Client } from "../run/client.ts";
import type { Checkpoints } from "./checkpoints.ts";
import { carryOut } from "./merge/carry-out.ts";
import { NO_COPY, reversed } from "./merge/merge.ts";
import { netChanges } from "./merge/net.ts";
import { planChanges, type Obstacle, type Step } from "./merge/plan.ts";
import { upgraded } from "./review.ts";
import { isFolder } from "./store/version.ts";

/** The editor is asked about this many files. Each may cost it a buffer. */
const MOST_ASKED = 100;
const MOST_NAMED = 50;

export interface Outcome {
  /** What was written or removed. */
  files: string[];
  /** The same in full, folders included. */
  changes: FileChange[];
  /** If there are any, nothing was changed. */
  conflicts: Obstacle[];
  /** Files that were passed over. */
  left: Obstacle[];
}

export interface UndoOptions {
  /** Who asks. Its editor is asked about unsaved files, and its ceiling holds. */
  client?: Client;
  signal?: AbortSignal;
  /** Also takes back what may have been someone else's doing. */
  includesUncertain?: boolean;
}

/** Takes back those of `turns` that still stand, by default all, and tells the model. */
export async function undo(
  checkpoints: Checkpoints,
  turns?: readonly number[],
  options: UndoOptions = {},
): Promise<Outcome> {
  const outcome = await undoQuietly(checkpoints, turns, options);
  tell(checkpoints, outcome, "The user took back your changes to these files");
  return outcome;
}

/** The same without telling the model. `rewound` are turns that leave the conversation with it. */
export async function undoQuietly(
  checkpoints: Checkpoints,
  wanted: readonly number[] | undefined,
  { rewound, ...options }: UndoOptions & { rewound?: number[] },
): Promise<Outcome> {
  const { session } = checkpoints;
  await open(checkpoints, options.client);
  const turns = session.ledger.changes.standingTurns.filter(
    (turn) => wanted?.includes(turn) ?? true,
  );
  const made = session.ledger.changes.checkpointsOf(turns);
  const { changes, left } = await ownChanges(checkpoints, made, options);
  const outcome = await restore(checkpoints, reversed(changes), left, options);
  if (outcome.conflicts.length === 0 && (turns.length > 0 || rewound)) {
    const data = {
      action: "undo" as const,
      cwd: session.cwd,
      turns,
      rewound,
      changes: outcome.changes,
      left: outcome.left.map(({ path }) => path),
    };
    session.record({ type: "bridge/undo", data });
  }
  return outcome;
}

/** Restores what the latest undo took back. Undefined if there is none. */
export async function redo(
  checkpoints: Checkpoints,
  options: UndoOptions,
): Promise<Outcome | undefined> {
  const { session } = checkpoints;
  await open(checkpoints, options.client);
  const undone = session.ledger.changes.undos.at(-1);
  if (!undone) return undefined;
  const made = [{ cwd: undone.cwd, changes: reversed(undone.changes ?? []) }];
  const { changes, left } = await ownChanges(checkpoints, made, options);
  const outcome = await restore(checkpoints, changes, left, options);
  if (outcome.conflicts.length === 0) {
    session.record({ type: "bridge/undo", data: { action: "redo", turns: undone.turns } });
  }
  tell(
    checkpoints,
    outcome,
    "The user restored the changes that they had taken back in these files",
  );
  return outcome;
}

/** Merges the net changes that a session made in the folder `from` into the folder `to`. */
export async function applyTo(
  checkpoints: Checkpoints,
  { turns, ...folders }: { from: string; to: string; turns?: readonly number[] },
): Promise<Outcome> {
  const { session, copies } = checkpoints;
  const [from, to] = [resolveLinksSync(folders.from), resolveLinksSync(folders.to)];
  const made = session.ledger.changes
    .changesOf(turns)
    .filter(({ path }) => path !== from && isWithin(from, path));
  const changes = (await netChanges(copies, made)).map((change) => ({
    ...change,
    path: join(to, relative(from, change.path)),
  }));
  const { steps, conflicts } = await planChanges(copies, changes, (path) =>
    join(from, relative(to, path)),
  );
  const { sandbox } = session.services.dsh;
  const inCopy = protectedTest(sandbox.plan({ folders: [from], env: {} }));
  // From now on the project holds what an agent wrote, so its programs are no longer trusted.
  const inProject = protectedTest(sandbox.open({ folders: [to], env: {} }));
  await repeatInSlices(steps.length, (i) => {
    const { path } = steps[i]!;
    // A change to a file that is protected in the copy too has been approved there.
    if (!inProject(path) || inCopy(join(from, relative(to, path)))) return;
    conflicts.push({ path, reason: "git runs it in the project, and nobody approved this change" });
  });
  return conflicts.length > 0 ? refused(conflicts) : write(checkpoints, steps, [], to);
}

/** Only the process that has the session open may add to its history. */
async function open({ session, recorder }: Checkpoints, client?: Client): Promise<void> {
  // Taking changes back writes to the workspace, whatever the session's mode is now.
  client?.ceiling?.check("workspace-write", session.writableFolders);
  if (session.isStored) await session.openAgent();
  await recorder.look();
}

/** Sorts changes into those that may be touched, and files to leave alone. */
async function ownChanges(
  { session, copies }: Checkpoints,
  made: { cwd?: string; changes: FileChange[] }[],
  options: UndoOptions,
) {
  const folders = session.writableFolders.map(resolveLinksSync);
  const reasons = new Map<string, string>();
  const all: FileChange[] = [];
  for (const { cwd = session.cwd, changes } of made) {
    for (const change of await upgraded(copies, changes)) {
      const { path, isUncertain } = change;
      all.push(change);
      if (isUncertain && !options.includesUncertain) reasons.set(path, MAYBE_ANOTHERS);
      else if (cwd !== session.cwd) {
        reasons.set(path, "it was changed before this session was forked into another folder");
      } else if (options.client?.ceiling && !folders.some((folder) => isWithin(folder, path))) {
        reasons.set(path, "it is outside the workspace");
      }
    }
  }
  const left = [...reasons].map(([path, reason]) => ({ path, reason }));
  return { changes: all.filter(({ path }) => !reasons.has(path)), left };
}

export const MAYBE_ANOTHERS = "someone else may have changed it";

async function restore(
  checkpoints: Checkpoints,
  changes: FileChange[],
  left: Obstacle[],
  { client, signal = new AbortController().signal }: UndoOptions,
): Promise<Outcome> {
  const { copies, recorder } = checkpoints;
  const plan = await planChanges(copies, changes);
  // One large or expired file should not stand in the way of all the others.
  left = [...left, ...plan.conflicts.filter(({ reason }) => reason === NO_COPY)];
  const conflicts = plan.conflicts.filter(({ reason }) => reason !== NO_COPY);
  const asked = client ? plan.steps.filter(isOfFile).slice(0, MOST_ASKED) : [];
  const unsaved = await Promise.all(
    asked.map(({ path }) => recorder.files.isUnsaved(client!, path, signal)),
  );
  for (const { path } of asked.filter((_, index) => unsaved[index])) {
    conflicts.push({ path, reason: "it has unsaved changes in the editor" });
  }
  signal.throwIfAborted();
  return conflicts.length > 0 ? refused(conflicts) : write(checkpoints, plan.steps, left);
}

const refused = (conflicts: Obstacle[]): Outcome => ({
  files: [],
  changes: [],
  conflicts,
  left: [],
});

/** `folder` is where the steps lead, if that is not the session's own. */
async function write(
  checkpoints: Checkpoints,
  steps: Step[],
  left: Obstacle[],
  folder?: string,
): Promise<Outcome> {
  const { session, copies, watcher, recorder } = checkpoints;
  const paths = steps.map(({ path }) => path);
  // While a job runs, the sandbox would blame it for a change to a protected file, and take that back.
  const { sandbox } = session.services.dsh;
  const isProtected = protectedTest(
    sandbox.plan({ folders: [folder ?? [], session.writableFolders].flat(), env: {} }),
  );
  const guarded: string[] = [];
  await repeatInSlices(paths.length, (i) => isProtected(paths[i]!) && guarded.push(paths[i]!));
  const done = sandbox.watcher.expect(guarded);
  const obstacle = await watcher.aside(paths, () => carryOut(copies, steps)).finally(done);
  if (obstacle) return refused([obstacle]);

  const changes = steps.map(({ path, before, after }) => ({ path, before, after }));
  recorder.files.noteChanges(changes);
  const files = steps
    .filter(isOfFile)
    .map(({ path }) => path)
    .sort();
  return { files, changes, conflicts: [], left };
}

const isOfFile = ({ before, after }: Step) =>
  [before, after].some((side) => side && !isFolder(side));

/** For the model. */
export function listPaths({ session }: Checkpoints, paths: string[]): string {
  const root = resolveLinksSync(session.cwd);
  const names = paths.slice(0, MOST_NAMED).map((path) => JSON.stringify(shortPath(root, path)));
  return (
    names.join(", ") + (paths.length > MOST_NAMED ? ` and ${paths.length - MOST_NAMED} more` : "")
  );
}

function tell(checkpoints: Checkpoints, { files }: Outcome, what: string): void {
  if (files.length === 0) return;
  checkpoints.session.tellModel(
    `${what}: ${listPaths(checkpoints, files)}. Read a file again before you edit it.`,
  );
}
