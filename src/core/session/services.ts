import type { Dsh } from "../../dsh/dsh.ts";
import type { Models } from "../models/models.ts";
import type { LockRequests } from "../store/lock-requests.ts";
import type { Notes } from "../store/notes.ts";
import type { Records } from "../store/records.ts";

/** What all sessions of a host share. */
export interface CoreServices {
  dsh: Dsh;
  lockRequests: LockRequests;
  models: Models;
  notes: Notes;
  records: Records;
  /** How long an idle session keeps its lock. */
  releaseMs: number;
}
