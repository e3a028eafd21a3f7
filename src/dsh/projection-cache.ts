// dsh keeps a record of each session's title and totals, for the list in its web page. It reads all
// of them as it boots, and holds them for good. A host with no page only has to write them.
import { Serial } from "../support/async.ts";
import type { DshContext } from "./context.ts";
import { wrapperOf } from "./wrap.ts";

export const PROJECTION_CACHE = "session_projcache";

type Open = (spec: { name: string; tables: object }) => Promise<unknown>;

/** Call it before the cache's row starts. */
export function makeProjectionCacheWriteOnly(ctx: DshContext): void {
  wrapperOf(ctx)<Open>("storageDomain", "open", (open) => async (spec) => {
    if (spec.name !== PROJECTION_CACHE) return open(spec);
    const { routes, backend } = ctx.get("storageDomain")!.config;
    const { kv } = ctx.get("storage")!.backend.get(routes[spec.name] ?? backend);
    const unit = await kv.open({ ...spec, tables: Object.keys(spec.tables), hasGlobal: false });
    const writes = new Serial();
    return {
      table: (name: string) => ({
        get: () => undefined,
        put: (key: string, record: unknown) => writes.run(() => unit.putRecord(name, key, record)),
      }),
      close: () => writes.run(() => unit.close()),
    };
  });
}
