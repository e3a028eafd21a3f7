// The boot and the first turn fill V8's old heap nearly to the size at which it is collected, so
// that collection would fall in the second client's first turn. It is started in the pause before.
import { measureMemory } from "node:vm";
import type { Bridge } from "../core/bridge.ts";
import { logFailure } from "../support/log.ts";

/** The first turn has been saved by then. */
const AFTER_TURN_MS = 200;

export function collectBootGarbage(bridge: Bridge): void {
  let timer: NodeJS.Timeout | undefined;
  const collect = () => void startCollection().catch(logFailure("Collecting garbage"));
  const beforeOutcome = () => void (timer ??= setTimeout(collect, AFTER_TURN_MS).unref());
  bridge.sessions.extend({ attach: () => ({ beforeOutcome }) });
}

/** Of Node's ways to start a collection, only this one works in small steps and needs no flag. */
async function startCollection(): Promise<unknown> {
  // Node calls it experimental, which would be a line in every host's log.
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    return measureMemory({ execution: "eager" });
  } finally {
    process.emitWarning = emitWarning;
  }
}
