// To create or read a session, dsh looks for its log in every project's folder: three failed calls
// for each, one after another. A plain `stat` gives the same "not here" many times sooner.
import { statSync } from "node:fs";
import type { DshContext } from "../api/context.ts";
import { wrap } from "../api/wrap.ts";

type Look = (path: string, ...rest: unknown[]) => Promise<unknown>;

const unlessMissing =
  (notFound: unknown) =>
  (look: Look): Look =>
  async (path, ...rest) =>
    statSync(path, { throwIfNoEntry: false }) ? look(path, ...rest) : notFound;

export function speedUpLogSearch(ctx: DshContext): void {
  wrap(ctx, "sessionPersistence.exists", unlessMissing(false));
  wrap(ctx, "sessionPersistence.resolveGenerationInDirectory", unlessMissing(undefined));
}
