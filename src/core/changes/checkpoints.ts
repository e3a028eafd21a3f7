import type { Session } from "../session/session.ts";
import type { Sessions } from "../session/sessions.ts";
import type { Recorder } from "./recorder.ts";
import type { Watcher } from "./scan/watcher.ts";
import type { Copies } from "./store/copies.ts";

/** All that it takes to show or take back one session's changes. */
export interface Checkpoints {
  session: Session;
  sessions: Sessions;
  copies: Copies;
  watcher: Watcher;
  recorder: Recorder;
}
