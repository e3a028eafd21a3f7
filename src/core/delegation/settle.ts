import { BridgeError } from "../../support/errors.ts";
import { checkpointsOf } from "../changes/changes.ts";
import { applyTo, undo, type Outcome } from "../changes/undo.ts";
import type { Session } from "../session/session.ts";
import type { Caller } from "./caller.ts";
import { checkFolders } from "./project.ts";
import { stopDelegated } from "./stop.ts";
import { latestMessageWork } from "./work.ts";

/** Paths are absolute. With conflicts, nothing has changed. */
export type Settlement = Outcome & { project: string };

const NOTHING = { files: [], changes: [], conflicts: [], left: [] };

/** Merges an isolated task's changes into its project, and removes its copy. */
export async function applyTask(caller: Caller, session: Session): Promise<Settlement> {
  const { copies } = caller.bridge;
  const known = await copies.of(session);
  if (!known) {
    const message = "This session is not isolated, so its changes are in its folder already.";
    throw new BridgeError("not_isolated", message);
  }
  await checkFolders(caller, [known.workspace], "workspace-write");
  return copies.inOrder.run(async () => {
    const isolation = (await copies.of(session))!;
    const { state, workspace: project, afterTurn } = isolation;
    if (state === "applied") return { ...NOTHING, project };
    if (state === "discarded") {
      throw new BridgeError("not_isolated", "This task's changes were discarded. Run it again.");
    }
    await closeIfIdle(session, "Wait for it with dsh_wait, or stop it.");
    const turns = session.ledger.turns
      .map(({ number }) => number)
      .filter((number) => number > afterTurn);
    const outcome = await applyTo(await checkpointsOf(session), {
      from: isolation.copyRoot,
      to: isolation.root,
      turns,
    });
    if (outcome.conflicts.length === 0) await copies.settle(isolation, "applied");
    forgetResults(caller, session);
    return { ...outcome, project };
  });
}

/** Stops a task. Then removes its copy, or if it has none, undoes its changes. */
export async function discardTask(caller: Caller, session: Session): Promise<Settlement> {
  const { copies } = caller.bridge;
  const known = await copies.of(session);
  if (!known) await checkFolders(caller, session.writableFolders, "workspace-write");
  await stopDelegated(session);
  forgetResults(caller, session);
  const remedy = "A person began that work, so it has to be stopped where they did.";
  if (!known) {
    checkIdle(session, remedy);
    const outcome = await undo(await checkpointsOf(session), undefined, { client: caller });
    return { ...outcome, project: session.cwd };
  }
  return copies.inOrder.run(async () => {
    const isolation = (await copies.of(session))!;
    if (isolation.state === "applied") {
      const message = `This task's changes were applied to ${isolation.workspace}. dsh_get_changes shows them, if you want to take them back there.`;
      throw new BridgeError("already_applied", message);
    }
    await closeIfIdle(session, remedy);
    await copies.settle(isolation, "discarded");
    return { ...NOTHING, project: isolation.workspace };
  });
}

function checkIdle(session: Session, remedy: string): void {
  if (session.isRunning) {
    throw new BridgeError("session_busy", `This session is at work. ${remedy}`);
  }
}

/** Its jobs, shells and servers would be left in a folder that is about to go. */
async function closeIfIdle(session: Session, remedy: string): Promise<void> {
  checkIdle(session, remedy);
  await session.jobs.stop(() => true, "The task is over.");
  await session.jobs.drained();
  await session.closeAgent();
}

function forgetResults({ uncollected }: Caller, session: Session): void {
  const { requestId } = latestMessageWork(session);
  uncollected.collect([...uncollected.of(session.id), ...(requestId ? [requestId] : [])]);
}
