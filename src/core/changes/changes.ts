import type { Dsh } from "../../dsh/dsh.ts";
import { once } from "../../support/once.ts";
import { resolveLinksSync } from "../../support/paths.ts";
import type { DefaultedSettings } from "../../support/settings.ts";
import type { Call, Hooks } from "../run/hooks.ts";
import type { Session } from "../session/session.ts";
import type { Feature, Sessions } from "../session/sessions.ts";
import type { Checkpoints } from "./checkpoints.ts";
import type { Recorder } from "./recorder.ts";

const loaders = new WeakMap<Session, () => Promise<Checkpoints>>();

export const checkpointsOf = (session: Session): Promise<Checkpoints> => loaders.get(session)!();

/** Gives every session checkpoints. Their code is loaded by the first call that needs it, so a turn that only reads costs nothing. */
export function checkpointing(sessions: Sessions, dsh: Dsh, settings: DefaultedSettings): Feature {
  const limits = { days: settings.checkpoint_days, megabytes: settings.checkpoint_megabytes };
  const store = once(
    async () => new (await import("./store/copy-store.ts")).CopyStore(dsh.stateFolder, limits),
  );
  const shared = once(async () => {
    const [{ Watcher }, { Recorder }] = await Promise.all([
      import("./scan/watcher.ts"),
      import("./recorder.ts"),
    ]);
    return { Recorder, watcher: new Watcher((await store()).folder, resolveLinksSync(dsh.home)) };
  });

  function attach(session: Session): Hooks {
    let recorder: Recorder | undefined;
    const load = once(async (): Promise<Checkpoints> => {
      const { Recorder, watcher } = await shared();
      const copies = (await store()).of(session.id);
      recorder = new Recorder(session, copies, watcher);
      return { session, sessions, copies, watcher, recorder };
    });
    loaders.set(session, load);
    const isOfInterest = ({ effect, path, run }: Call) =>
      recorder || effect !== "none" || (path && run.client?.editorFile?.(session.id, path));

    return {
      async beforeStep(_run, lineage) {
        const notices = lineage.length === 0 ? await recorder?.files.reviewNotices() : [];
        for (const notice of notices ?? []) session.tellModel(notice);
      },
      async reviewCall(call) {
        const reason = call.effect === "edit" && (await (await load()).recorder.review(call));
        return reason ? { kind: "deny", reason } : undefined;
      },
      beforeApproval: (call) => recorder?.setAsking(call, true),
      afterApproval: (call) => recorder?.setAsking(call, false),
      async beforeCall(call) {
        if (isOfInterest(call)) await (await load()).recorder.beforeCall(call);
      },
      afterCall: (call) => recorder?.afterCall(call),
      afterJob: (job) => recorder?.afterJob(job),
      beforeOutcome: () => recorder?.look(),
      onEvent: (event) => recorder?.onEvent(event),
      onClose: () => recorder?.close(),
    };
  }

  return {
    attach,
    onFork: async (sourceId, id) => (await store()).fork(sourceId, id),
    onDelete: async (id) => (await store()).remove(id),
  };
}
