// dsh keeps a record of each session's title and totals. It reads all of them as it boots, for the
// list in its web page, and holds them for good. A host with no page reads each when it is needed.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Serial } from "../../support/async.ts";
import type { DshContext } from "../api/context.ts";
import { mayTune } from "../api/version.ts";
import { wrap } from "../api/wrap.ts";
import type { DomainSpec } from "./types.ts";

const NAME = "session_projcache";

export const projectionFile = (home: string, sessionId: string): string =>
  join(home, "storages", NAME, "sessions", `${encodeURIComponent(sessionId)}.json`);

/** Call it before the cache's row starts. */
export function readProjectionsOnDemand(ctx: DshContext): void {
  if (!mayTune(ctx)) return;
  wrap(ctx, "storageDomain.open", (open) => async (spec) => {
    if (spec.name !== NAME) return open(spec);
    const { home } = ctx.get("profileContext")!;
    const { routes, backend } = ctx.get("storageDomain")!.config;
    const { kv } = ctx.get("storage")!.backend.get(routes[NAME] ?? backend);
    const unit = await kv.open({ ...spec, tables: Object.keys(spec.tables), hasGlobal: false });
    const writes = new Serial();
    return {
      table: (name: string) => ({
        get: (id: string) => readRecord(projectionFile(home, id), spec),
        put: (id: string, record: unknown) => writes.run(() => unit.putRecord(name, id, record)),
      }),
      close: () => writes.run(() => unit.close()),
    };
  });
}

/** Without a record, dsh works the same values out from the log. */
function readRecord(file: string, spec: DomainSpec): unknown {
  try {
    const { version, record } = JSON.parse(readFileSync(file, "utf8")) as Record<string, unknown>;
    return version === spec.version ? spec.tables.sessions.valueSchema.parse(record) : undefined;
  } catch {
    return undefined;
  }
}
