// Rows that take a third of the boot, and that an ordinary session never calls. The profile keeps
// them off until this service appears.
import type { DshContext } from "./context.ts";
import { rootOf } from "./root.ts";

const SERVICE = "dshBridgeLateRows";
/** Cordis's state of a plugin that waits for a service. */
const PENDING = 0;

/** For a row's `disabled`. */
export const UNTIL_NEEDED = `!ctx.get('${SERVICE}')`;

/** Resolves once they run. Any profile but ours has none. */
export async function startLateRows(ctx: DshContext): Promise<void> {
  const root = rootOf(ctx);
  const loader = root.get("loader")!;
  const rows = [...loader.entries()].filter(
    ({ options }) => options.disabled?.__jsExpr === UNTIL_NEEDED,
  );
  if (rows.length === 0) return;
  if (!root.get(SERVICE)) {
    root.provide(SERVICE, {});
    await Promise.all(rows.map((row) => row.refresh()));
  }
  await loader.await();
}

/** A user's plugin may be waiting for one of them. */
export async function startLateRowsIfAwaited(ctx: DshContext): Promise<void> {
  const entries = [...ctx.get("loader")!.entries()];
  if (entries.some(({ fiber }) => fiber?.state === PENDING)) await startLateRows(ctx);
}
