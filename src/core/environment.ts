import type { Dsh } from "../dsh/dsh.ts";
import type { Handover } from "./session/handover.ts";
import type { Models } from "./models/models.ts";
import type { Notes } from "./store/notes.ts";
import type { Records } from "./store/records.ts";
import type { Snapshots } from "./changes/snapshots.ts";

/** What all sessions of a host share. */
export interface Environment {
  dsh: Dsh;
  handover: Handover;
  models: Models;
  notes: Notes;
  records: Records;
  snapshots: Snapshots;
  /** How long an idle session keeps its lock. */
  releaseMs: number;
}
