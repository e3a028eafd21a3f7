import assert from "node:assert/strict";
import { median } from "../../harness/statistics.ts";
import { CAPPED, fuzz, HEAP_CAP_MB, TARGETS } from "../fuzz/fuzz.ts";
import { Host } from "../harness/host.ts";
import type { Sheet } from "../harness/sheet.ts";

const INPUTS = 120;
/** V8's limit also counts the young generation. */
const YOUNG_MB = 256;

export default async function badInput(sheet: Sheet): Promise<void> {
  await using host = await Host.start(sheet, CAPPED);
  const { env, project: cwd, hostPids } = host.seat;
  assert.ok((await host.vitals()).heapLimitMb <= HEAP_CAP_MB + YOUNG_MB, "The cap is not in force");
  const wanted = { seed: Number(process.env.SEED ?? sheet.scale), count: INPUTS * sheet.scale };
  const findings = [];
  for (const target of Object.keys(TARGETS) as (keyof typeof TARGETS)[]) {
    const title = `120 → 1,200 bad inputs: ${target}`;
    findings.push(await host.measure(title, () => fuzz(target, { cwd, env }, wanted)));
  }
  const faults = findings.flatMap(({ faults }) => faults);
  const times = findings.flatMap(({ refusalMs }) => refusalMs);
  sheet.add("limits", "Bad input: median time to a refusal (ms)", { value: median(times) });
  sheet.add("limits", "The slowest, with its upload (ms)", { value: Math.max(...times) });
  assert.ok(faults.length === 0, faults.join("\n"));
  assert.deepEqual(host.seat.hostPids, hostPids);
}
