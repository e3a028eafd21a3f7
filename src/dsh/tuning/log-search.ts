// To create or read a session, dsh looks for its log in every project's folder: three failed calls
// for each, one after another. A plain `stat` gives the same "not here" many times sooner.
import { statSync } from "node:fs";
import type { DshContext } from "../api/context.ts";
import { wrapperOf } from "../api/wrap.ts";

type Look = (path: string, ...rest: unknown[]) => Promise<unknown>;

/** Each of the store's look-ups, and what it gives for a path that does not exist. */
const NOT_FOUND = { exists: false, resolveGenerationInDirectory: undefined };

export function speedUpLogSearch(ctx: DshContext): void {
  for (const [key, notFound] of Object.entries(NOT_FOUND)) {
    wrapperOf(ctx)<Look>(
      "sessionPersistence",
      key,
      (look) =>
        async (path, ...rest) =>
          statSync(path, { throwIfNoEntry: false }) ? look(path, ...rest) : notFound,
    );
  }
}
